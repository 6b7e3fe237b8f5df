import { describe, expect, test } from 'vitest';
import { sure } from '../../src/core/core';
import type { Position } from '../../src/core/types';
import { nameSquares } from '../../src/lib/cells';
import { COURSE } from '../../src/features/learn/course';
import { flawIn, leakMarks, replyTo } from '../../src/features/learn/judge';
import { startOf, wordsOf, type Step } from '../../src/features/learn/lesson';
import { pictureOf } from '../../src/features/learn/reference/plateScene';
import { captionOf, TOPICS } from '../../src/features/learn/reference/topics';
import { stepFrom } from '../../src/core/step';
import { core } from '../support/core';

const { bridge } = core;

/** Named as "claiming 2". */
const STEPS = new Map<string, Step>(
  COURSE.flatMap(({ id, steps }) => steps.map((step, index) => [`${id} ${index + 1}`, step] as const)),
);

function stepOf(name: string): Step {
  const step = STEPS.get(name);
  if (!step) throw new Error(`There is no step called ${name}.`);
  return step;
}

function attempt(name: string, move = stepOf(name).solution) {
  const step = stepOf(name);
  const start = startOf(core, step);
  const { outcome, after } = stepFrom(core, start, move);
  return { start, outcome, after, flaw: flawIn(core, step, start, outcome) };
}

function movesOf(name: string): string[] {
  const step = stepOf(name);
  return step.pieces.flatMap((kind) => sure(bridge.placements(startOf(core, step).key, kind)));
}

const passingMoves = (name: string) => movesOf(name).filter((move) => !attempt(name, move).flaw);

/** A step, a wrong try, and its answer. */
const WRONG_TRIES: [string, string, string][] = [
  ['building 1', 'c2,b3,c3,d3', 'it isn’t on the outline'],
  ['building 2', 'b5,d5,b6,c6,d6', 'Turn it first'],
  ['claiming 1', 'b5,c5,d5', 'leaks through the gap at a7, b7 and c7'],
  ['claiming 1', 'a8,b8,c8', 'leaks through the corner between d8 and c7'],
  ['claiming 1', 'a10,b10,c10', 'leaks through the gap'],
  ['claiming 2', 'h1,i1,i2,j2,j3', 'claims only 1 square. You can have 3'],
  ['claiming 2', 'f3,e4,f4,d5,e5', 'closes no ground off'],
  ['corners 1', 'b2', 'leaks through the corner between c3 and d4'],
  ['first-turn 1', 'e3,d4,e4,c5,d5', 'it isn’t on the outline'],
  ['no-boundary 1', 'g9,h9,i9', 'leaks through the'],
  ['no-boundary 1', 'b8,c8,d8', 'leaks through the cathedral'],
  ['no-boundary 1', 'i8,i9,i10', 'claims only 3 squares'],
  ['capturing 1', 'i4,j4,i5,j5', 'leaks through the corner between i3 and h4'],
  ['capturing 2', 'c3,b4,c4,d4', 'leaks through the gap at a6, b6 and c6'],
  ['pairs 1', 'a7,b7,c7', "Light's stable at e9 and Light's tavern at b9 share its area"],
  ['pairs 2', 'f3,g3', 'Light captures your inn'],
  ['whole-city 1', 'g5,h5,i5', 'leaks through the gap at g8, g9 and g10'],
  ['whole-city 2', 'a1,b1,a2,b2', 'Light captures your square and the cathedral, and claims 91 squares'],
  ['scoring 2', 'h1,h2', 'The stable saves only 2 points, which leaves you 10'],
  ['big-first 1', 'g4,f5,g5', 'Now your academy fits nowhere'],
  ['big-first 1', 'b10,c10', 'Light gets in first, and your academy fits nowhere'],
  ['blocking 1', 'i7,h8,i8', 'Light claims 17 squares'],
  ['blocking 1', 'i1,h2,i2', 'Light captures your inn'],
  ['open-ground 1', 'i1,j1', 'yours already. Light takes the open ground'],
  ['packing 1', 'j7,j8,j9', 'Now your square fits nowhere'],
];

/** In these steps there is something to see, and nothing to get wrong. */
const ALWAYS_PASSED = ['cathedral 1', 'first-turn 2', 'scoring 1'];

test('lessons have ids of their own', () => {
  expect(new Set(COURSE.map(({ id }) => id)).size).toBe(COURSE.length);
});

test('each step has the words of its own place in the course', () => {
  expect([...STEPS.values()].map(({ name }) => name.replace('.', ' '))).toEqual([...STEPS.keys()]);
});

describe.each([...STEPS])('%s', (name, step) => {
  test('its solution is on offer, and meets the goal', () => {
    expect(movesOf(name)).toContain(step.solution);
    expect(attempt(name).flaw).toBeNull();
  });

  if (ALWAYS_PASSED.includes(name)) {
    test('every move passes', () => expect(passingMoves(name)).toEqual(movesOf(name)));
  } else {
    test('it has a wrong try, and does not open on the answer', () => {
      expect(WRONG_TRIES.map(([tried]) => tried)).toContain(name);
      if (!step.heldAt) return;
      expect(movesOf(name)).toContain(step.heldAt);
      expect(attempt(name, step.heldAt).flaw).not.toBeNull();
    });
  }

  if (step.replies) {
    test('every right move has a reply', () => {
      expect(passingMoves(name).filter((move) => !replyTo(core, step, attempt(name, move).after))).toEqual([]);
    });
  }
});

test.each(WRONG_TRIES)('%s answers %s with "%s"', (name, move, reason) => {
  const { flaw, after } = attempt(name, move);
  expect(flaw?.reason).toContain(reason);
  // What Light is said to do is also played on the board.
  const played = flaw?.refutation && stepFrom(core, after, flaw.refutation).outcome.mover;
  expect(played).toBe(/Light (captures|claims|gets|takes)/.test(reason) ? 'light' : undefined);
});

test('a goal accepts every move that meets it', () => {
  expect(passingMoves('corners 1')).toEqual(['c3', 'd4']);
  expect(passingMoves('claiming 2').toSorted()).toEqual(['h1,h2,i2,i3,j3', 'i8,j8,h9,i9,h10']);
  expect(passingMoves('pairs 2')).toHaveLength(8);
});

describe('what the words claim', () => {
  const copiesOf = ({ supply }: Position, kind: string) => supply.light.find((stock) => stock.kind === kind)?.copies;

  test('a task names the number in its goal', () => {
    for (const [name, step] of STEPS) {
      const { goal } = step;
      const [said] = /\d+/.exec(wordsOf(step).task) ?? [];
      if (said) expect(Number(said), name).toBe(goal.claims ?? goal.concedes ?? goal.scores);
    }
  });

  test('ground leaks through a corner, and through the cathedral', () => {
    const marksOf = (name: string) => leakMarks(core, stepOf(name), attempt(name).start);
    expect(marksOf('corners 1')?.corners.map(({ inside, outside }) => nameSquares([inside, outside]))).toEqual([
      'c3,d4',
    ]);
    expect(marksOf('no-boundary 1')?.pieces.map(({ kind }) => kind)).toEqual(['cathedral']);
  });

  test('a first building claims nothing, and the next step follows from it', () => {
    const { outcome, after } = attempt('first-turn 1');
    expect(outcome.gained).toEqual([]);
    expect(bridge.previewTurn(after.key, 'a1').error).toBeUndefined();
    const reply = replyTo(core, stepOf('first-turn 1'), after) ?? '';
    expect(stepFrom(core, after, reply).after.key).toEqual(attempt('first-turn 2').start.key);
    expect(nameSquares(attempt('first-turn 2').outcome.gained)).toBe('a1,b1,a2');
  });

  test('a captured building goes back to its owner, and the cathedral is gone', () => {
    const { start, after } = attempt('capturing 1');
    expect([copiesOf(start, 'stable'), copiesOf(after, 'stable')]).toEqual([1, 2]);
    const fallen = attempt('capturing 2').after;
    expect(fallen.pieces.map(({ kind }) => kind)).not.toContain('cathedral');
    expect(fallen.cathedralDue).toBe(false);
  });

  test('the inn is one move from capture', () => {
    const threats = sure(bridge.threatened(attempt('pairs 2').start.key));
    expect(threats.map(({ piece }) => piece)).toMatchObject([{ owner: 'dark', kind: 'inn' }]);
  });

  test('Light has nowhere to build once the city has fallen', () => {
    expect(attempt('whole-city 1').outcome.skipped).toBe('light');
  });

  test('the two rounds end 3 to 8 and 9 to 5, with Light out of room', () => {
    const ends = [attempt('scoring 1'), attempt('scoring 2')];
    expect(ends.map(({ after }) => [after.toMove, after.score])).toEqual([
      [null, { dark: 3, light: 8 }],
      [null, { dark: 9, light: 5 }],
    ]);
    expect(ends.flatMap(({ start }) => start.supply.light).filter(({ copies, fits }) => copies && fits)).toEqual([]);
    expect(movesOf('scoring 2').filter((move) => attempt('scoring 2', move).after.toMove)).toEqual([]);
  });

  /** What Dark wins by with perfect play. */
  function provenMargin({ key, toMove, score }: Position): number {
    if (!toMove) return score.light - score.dark;
    const search = { position: key, level: 8, seed: 1, lead: null, lines: 1 };
    const [best] = sure(bridge.analyze(search, () => {})).candidates;
    expect(best?.proven).toBe(true);
    return (best?.margin ?? NaN) * (toMove === 'dark' ? 1 : -1);
  }

  test.each(['big-first 1', 'open-ground 1', 'packing 1'])('in %s the solver prefers the solution', (name) => {
    const solved = provenMargin(attempt(name).after);
    for (const [, move] of WRONG_TRIES.filter(([tried]) => tried === name)) {
      expect(provenMargin(attempt(name, move).after)).toBeLessThan(solved);
    }
  });
});

test.each(TOPICS)('the pictures of "$name" show what their captions say', (topic) => {
  for (const [index, plate] of topic.plates.entries()) {
    const caption = captionOf(topic, index);
    const { scene } = pictureOf(core, topic, plate);
    const [, claimed] = /claims (\d+)/.exec(caption) ?? [];
    if (caption.includes('captures')) {
      expect(scene.pieces.map(({ kind }) => kind)).not.toContain('stable');
      expect(scene.territory.dark).not.toEqual([]);
    } else expect(scene.territory.dark).toHaveLength(Number(claimed ?? 0));
    expect(scene.explanation !== undefined).toBe(plate.marks === 'leak');
  }
});
