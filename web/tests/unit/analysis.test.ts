import { describe, expect, test } from 'vitest';
import { analysisLink, notesFrom, openAnalysisLink, type Notes } from '../../src/model/links/analysis';
import { writeMoves } from '../../src/model/variations/moveText';
import { LiveAnalysis } from '../../src/features/analysis/liveAnalysis.svelte';
import { Study } from '../../src/features/analysis/study.svelte';
import { entriesOf, MAX_MOVES } from '../../src/model/variations/tree';
import { routeOf } from '../../src/lib/router/router.svelte';
import { sure } from '../../src/core/core';
import type { Search } from '../../src/core/types';
import { Analyst } from '../../src/core/engine/analyst';
import type { Engine } from '../../src/core/engine/engine';
import { core, gameAfter, matchOf } from '../support/core';
import { BEFORE_DOUBLE_CAPTURE, CAPTURE_ROUND, WALLING_OFF } from '../support/rounds';

const CATHEDRAL = 'g2,g3,f4,g4,h4,g5';
const BRANCHING = `${CATHEDRAL} a1 (a2 j1 (j2 c5) b5) (a3) j10 c1`;

const open = (link: string) => openAnalysisLink(core, routeOf(link).parameters);

function notesOf(query: string): Notes {
  const { notes, error } = open(`#analysis?v=1&${query}`);
  if (error !== undefined) throw new Error(error);
  return notes;
}

const studyOf = (query: string) => new Study(core, notesOf(query));
const textOf = ({ tree }: Pick<Notes, 'tree'>) => writeMoves(entriesOf(tree));
const playedIn = ({ table }: Study) => table.turns.map(({ turn }) => turn).slice(1);

/** Each variation branches from the second move of the one before. */
function nested(depth: number): string {
  const plies = [
    'a1',
    'a3',
    'a5',
    'a7',
    'a9,b9',
    'c1,c2',
    'c4,c5',
    'c7,c8',
    'j1,j2,j3',
    'j5,j6,j7',
    'd9,d10,e10',
    'i9,j9,j10',
  ];
  const others = ['e1', 'e1', 'e1,e2', 'e1,e2', 'e1,e2', 'e1,e2', 'e1,e2', 'e1,e2', 'e1,e2,e3', 'e1,e2,e3', 'd1,e1,e2'];
  const lines = others.slice(0, depth).map((other, index) => `${other} (${plies[index]}`);
  return `${CATHEDRAL} ${lines.join(' ')}${')'.repeat(depth)}`;
}

describe('a link', () => {
  test('comes back the same, at any move', () => {
    for (let at = 0; at <= 10; at++) {
      const link = `#analysis?v=1&rules=tabletop&lead=-3&engine=off&moves=${BRANCHING.replaceAll(' ', '+')}&at=${at}`;
      const { notes } = open(link);
      expect(notes && analysisLink(core, notes)).toBe(link);
    }
  });

  test('opens at the end of the main line, or at the move that it counts to', () => {
    expect(playedIn(studyOf(`moves=${BRANCHING}`))).toEqual(['a1', 'j10', 'c1']);
    expect(playedIn(studyOf(`moves=${BRANCHING}&at=6`))).toEqual(['a2', 'j2', 'c5']);
  });

  test('keeps its start, and the pieces that a move left standing', () => {
    const { position } = matchOf(gameAfter(BEFORE_DOUBLE_CAPTURE, { rules: 'tabletop' }));
    const study = new Study(core, notesFrom(position));
    study.play([`${WALLING_OFF}/g2`]);
    const { notes } = open(analysisLink(core, { ...notesFrom(position), tree: study.tree, path: study.path }));
    expect(notes?.start).toEqual(position);
    expect(notes && textOf(notes)).toBe(`${WALLING_OFF}/g2`);
  });

  test('may be in capitals, with any white space', () => {
    const untidy = encodeURIComponent(`\uFEFF ${BRANCHING.toUpperCase().replaceAll(' ', ' \u00A0\r\n\t')}\n`);
    expect(textOf(notesOf(`moves=${untidy}`))).toBe(BRANCHING);
  });

  test.each([
    ['moves=a1', 'no version'],
    ['v=2&anything=new', 'newer version'],
    ['v=x', 'version, “x”, is not known'],
    ['v=1&amp;moves=a1', '“amp;moves” is not one of its parts'],
    ['v=1&at=0&at=0', 'gives “at” twice'],
    ['v=1&rules=chess', 'chess'],
    ['v=1&from=v1.10.dark', 'the board has 1 row, not 10'],
    ['v=1&lead=1.5', 'whole number'],
    ['v=1&lead=1040', 'whole number'],
    ['v=1&engine=0', 'on or off'],
    [`v=1&moves=${CATHEDRAL}&at=2`, 'from 0 to 1'],
    [`v=1&moves=${CATHEDRAL} a1 a1`, "move 3, “a1”: a1 is occupied by Dark's tavern"],
    [`v=1&moves=${CATHEDRAL} a1 (a2 k1)`, 'move 3 of a variation, “k1”'],
    [`v=1&moves=${CATHEDRAL} a1 (a2`, 'after move 2, a bracket is still open'],
    [`v=1&moves=${CATHEDRAL} a1)`, 'never opened'],
    [`v=1&moves=${CATHEDRAL} a1 ()`, 'a variation is empty'],
    ['v=1&moves=((((', 'at the start, a variation must follow'],
    [`v=1&moves=${nested(11)}`, 'nest more than 10 deep'],
    [`v=1&moves=${CATHEDRAL} a1 ${'(a2)'.repeat(MAX_MOVES)}`, 'at most 400 moves'],
    [`v=1&moves=${'('.repeat(1_000_000)}`, 'longer than 20000 characters'],
  ])('is refused with the cause, case %#', (query, cause) => {
    expect(open(`#analysis?${query}`).error).toContain(cause);
  });

  test('with a bad move still gives the moves before it', () => {
    const { notes } = open(`#analysis?v=1&moves=${CATHEDRAL} a1 (a2) j1 g2`);
    expect(notes && textOf(notes)).toBe(`${CATHEDRAL} a1 (a2) j1`);
  });
});

describe('a study', () => {
  test('follows a known move, and branches on a new one', () => {
    const study = studyOf(`moves=${CATHEDRAL} a1 j1&at=1`);
    study.table.place('a1');
    expect(study.hasNext).toBe(true);
    study.table.place('j2');
    expect(textOf(study)).toBe(`${CATHEDRAL} a1 j1 (j2)`);
    study.switchVariation(1);
    expect(playedIn(study)).toEqual(['a1', 'j1']);
  });

  test('promotes a whole line, and stays on its move', () => {
    const study = studyOf(`moves=${BRANCHING}&at=6`);
    study.promote();
    expect(textOf(study)).toBe(`${CATHEDRAL} a2 (a1 j10 c1) (a3) j2 (j1 b5) c5`);
    study.back();
    study.forward();
    expect(playedIn(study)).toEqual(['a2', 'j2', 'c5']);
  });

  test('brings back what was deleted or pasted over, and ignores a bad paste', () => {
    const study = studyOf(`moves=${BRANCHING}&at=3`);
    study.deleteFromHere();
    expect(textOf(study)).toBe(`${CATHEDRAL} a1 (a3) j10 c1`);
    study.restore();
    expect(playedIn(study)).toEqual(['a2']);
    expect(study.paste(CAPTURE_ROUND.join('\n'))).toBeNull();
    expect(study.paste('a1')).toContain('must place the cathedral first');
    expect(study.table.turns).toHaveLength(CAPTURE_ROUND.length);
    study.restore();
    expect(textOf(study)).toBe(BRANCHING);
  });

  test('refuses a move that its own link could not hold', () => {
    const inns = sure(core.bridge.placements(studyOf(`moves=${CATHEDRAL}`).position.key, 'inn'));
    const manors = sure(core.bridge.placements(studyOf(`moves=${CATHEDRAL}`).position.key, 'manor'));
    const others = [...inns, ...manors].slice(0, MAX_MOVES - 2).map((move) => `(${move})`);
    const study = studyOf(`moves=${CATHEDRAL} a1 ${others.join(' ')}`);
    study.table.place('j1');
    expect(study.controller.complaint?.text).toContain('at most 400 moves');
    expect(playedIn(study)).toEqual(['a1']);

    const deep = studyOf(`moves=${nested(10)}&at=21`);
    deep.play(['d1,e1,e2']);
    deep.back();
    deep.play(['d9,d10,e10']);
    expect(deep.controller.complaint?.text).toContain('at most 10 deep');
  });
});

test('the engine is asked what a hint would ask, with the lead from the mover’s side', async () => {
  const searches: Search[] = [];
  const engine: Engine = {
    choose: () => Promise.reject(new Error('Nothing is to be chosen.')),
    analyze(search) {
      searches.push(search);
      return Promise.resolve(sure(core.bridge.analyze({ ...search, playouts: 20 }, () => {})));
    },
  };
  const analyst = new Analyst(core, engine);
  const { position } = matchOf(gameAfter(CAPTURE_ROUND.slice(0, 10)));
  const hinted = await analyst.analyze({ position: position.key, lead: -4 }, new AbortController().signal);

  const liveAnalysis = new LiveAnalysis({ core, engine, analyst }, { lead: 4, engine: true });
  liveAnalysis.watch(position);
  await expect.poll(() => liveAnalysis.hint.analysis).toBe(hinted);
  liveAnalysis.deepen(position);
  await expect.poll(() => liveAnalysis.isDeepened(position)).toBe(true);
  expect(searches.map(({ lead }) => lead)).toEqual([-4, -4]);
  expect(searches[1]?.playouts).toBeGreaterThan(searches[0]?.playouts ?? Infinity);
});
