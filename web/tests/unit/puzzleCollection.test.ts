/** Every puzzle against the rules. tests/tools/puzzles proves a sample's values again with the solver. */
import { describe, expect, it } from 'vitest';
import { opponentOf, sure } from '../../src/core/core';
import type { Position } from '../../src/core/types';
import { DIFFICULTIES, FILE, PUZZLES, selected, THEMES, type Puzzle } from '../../src/features/puzzles/collection';
import { isBest, startOf, verdictsAt, type Verdict } from '../../src/features/puzzles/verdicts';
import { core } from '../support/core';
import { found, openingOf, positionAfter } from '../support/puzzles';

const outcomeOf = ({ key }: Position, move: string) => sure(core.bridge.previewTurn(key, move));
const endangered = ({ key }: Position) => sure(core.bridge.threatened(key)).map(({ piece }) => piece.move);

/** Each step that a solution can reach. All ways to one step must give the same position. */
function stepsOf(puzzle: Puzzle) {
  const steps = new Map<number, { position: Position; verdicts: Verdict[] }>();
  const visit = (index: number, position: Position) => {
    const known = steps.get(index);
    if (known) return expect(position.key, puzzle.id).toEqual(known.position.key);
    const verdicts = verdictsAt(core, puzzle, index, position);
    steps.set(index, { position, verdicts });
    for (const { move, replies, next } of verdicts) {
      if (next !== null) visit(next, positionAfter(position, [move, ...replies]));
    }
  };
  visit(0, startOf(core, puzzle));
  return steps;
}

describe('the collection', () => {
  it('has twenty different puzzles of each theme at each difficulty, from easy to hard', () => {
    expect(FILE).toEqual({ version: 1, rules: 'standard' });
    for (const theme of THEMES)
      for (const difficulty of DIFFICULTIES) expect(selected({ theme, difficulty })).toHaveLength(20);
    expect(new Set(PUZZLES.map(({ id }) => id)).size).toBe(240);
    const ranks = PUZZLES.map(({ difficulty }) => DIFFICULTIES.indexOf(difficulty));
    expect(ranks).toEqual(ranks.toSorted());
  });

  it('has a verdict on every legal move, and only legal replies', () => {
    for (const puzzle of PUZZLES) {
      const steps = stepsOf(puzzle);
      expect(steps.size, puzzle.id).toBe(puzzle.steps.length);
      for (const [index, { position, verdicts }] of steps) {
        expect(position.toMove, puzzle.id).toBe(steps.get(0)?.position.toMove);
        expect(verdicts.filter(isBest), puzzle.id).toHaveLength(found(puzzle.steps[index]).sequels.length);
        for (const answer of puzzle.steps[index]?.answers ?? []) {
          const wrong = found(verdicts.find(({ loss, replies }) => loss > 0 && replies[0] === answer));
          expect(outcomeOf(positionAfter(position, [wrong.move]), answer).mover, puzzle.id).not.toBe(position.toMove);
        }
      }
    }
  });

  it('asks in a contest for one of at most three moves, which win, while all others lose two squares or more', () => {
    for (const { id, margin, steps } of PUZZLES.filter(({ theme }) => theme !== 'pack')) {
      expect(margin, id).toBeGreaterThan(0);
      expect(steps[0]?.losses.length, id).toBeGreaterThanOrEqual(30);
      for (const { losses } of steps) expect(losses, id).toMatch(/^[^01]*(0[^01]*){1,3}$/);
    }
  });
});

describe('themes', () => {
  it('capture: every solution captures', () => {
    for (const puzzle of selected({ theme: 'capture' })) {
      const steps = stepsOf(puzzle);
      const captures = (index: number): boolean => {
        const { position, verdicts } = found(steps.get(index));
        return verdicts
          .filter(isBest)
          .every(
            ({ move, next }) => outcomeOf(position, move).captured.length > 0 || (next !== null && captures(next)),
          );
      };
      expect(captures(0), puzzle.id).toBe(true);
    }
  });

  it('seal: every best move claims three squares or more, and captures nothing', () => {
    for (const puzzle of selected({ theme: 'seal' })) {
      for (const { move } of openingOf(puzzle).filter(isBest)) {
        const { gained, captured } = outcomeOf(startOf(core, puzzle), move);
        expect(gained.length, puzzle.id).toBeGreaterThanOrEqual(3);
        expect(captured, puzzle.id).toEqual([]);
      }
    }
  });

  it('escape: the named buildings are in danger, and every best move ends that', () => {
    for (const puzzle of selected({ theme: 'escape' })) {
      const start = startOf(core, puzzle);
      expect(puzzle.threatened?.length, puzzle.id).toBeGreaterThan(0);
      for (const building of puzzle.threatened ?? []) {
        expect(endangered(start), puzzle.id).toContain(building);
        for (const { move } of openingOf(puzzle).filter(isBest)) {
          expect(endangered(positionAfter(start, [move])), puzzle.id).not.toContain(building);
        }
      }
    }
  });

  it('pack: every solution ends the round with the promised margin', () => {
    for (const puzzle of selected({ theme: 'pack' })) {
      for (const { position, verdicts } of stepsOf(puzzle).values()) {
        expect(position.settled, puzzle.id).toBe(true);
        const player = position.toMove ?? 'dark';
        for (const { move } of verdicts.filter((verdict) => isBest(verdict) && verdict.next === null)) {
          const { toMove, score } = positionAfter(position, [move]);
          expect([toMove, score[opponentOf(player)] - score[player]], puzzle.id).toEqual([null, puzzle.margin]);
        }
      }
    }
  });
});
