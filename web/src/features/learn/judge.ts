/** Whether a move meets a step's goal, and if not, why. Every fact about the position is the core's. */
import { pieceName } from '../../core/names';
import { reasonInWords } from '../../core/rulings';
import type { Explanation } from '../../board/scene';
import { opponentOf, sure, type Core } from '../../core/core';
import type { Outcome, Position } from '../../core/types';
import { cellsOf, covers, nameSquares, shapeKey, squareName } from '../../lib/cells';
import { capitalised, counted, listed } from '../../lib/words';
import { LEARNER, type Goal, type Step } from './lesson';

export interface Flaw {
  reason: string;
  explanation?: Explanation;
  /** The opponent's move that shows the flaw. */
  refutation?: string;
}

interface Try {
  core: Core;
  step: Step;
  before: Position;
  outcome: Outcome;
  after: Position;
}

const RIVAL = opponentOf(LEARNER);
const RIVAL_NAME = capitalised(RIVAL);

/** All that the opponent can do next, the largest buildings first. */
function answersTo({ core: { bridge }, after }: Try): Outcome[] {
  if (after.toMove !== RIVAL) return [];
  return after.supply[RIVAL].flatMap(({ kind }) => sure(bridge.placements(after.key, kind)))
    .map((move) => sure(bridge.previewTurn(after.key, move)))
    .sort((a, b) => b.built.cells.length - a.built.cells.length);
}

/** The core's account of why that square is not the learner's, if it is open ground. */
function leakAt({ bridge }: Core, { key }: Position, square: string): Flaw | null {
  const explanation = sure(bridge.inquire(key, square));
  // An answer's marks belong to its first reason, which may be about the opponent.
  const [reason] = explanation.reasons;
  const isOpen = !explanation.piece && !explanation.owner;
  if (!isOpen || reason?.colour !== LEARNER) return null;
  return { reason: reasonInWords(reason, square), explanation };
}

/** How the step's ground leaks, less the gap, which is for the learner to find. */
export function leakMarks(core: Core, { about }: Step, position: Position): Explanation | undefined {
  const explanation = about ? leakAt(core, position, about)?.explanation : undefined;
  return explanation && { ...explanation, gap: [] };
}

/** The try may have covered the step's square, so the rest of the same ground is asked about too. */
function stillOpen({ core, step: { about }, before, after }: Try, otherwise: string): Flaw {
  const squares = about ? [about, ...sure(core.bridge.inquire(before.key, about)).ground.map(squareName)] : [];
  for (const square of squares) {
    const leak = leakAt(core, after, square);
    if (leak) return leak;
  }
  return { reason: otherwise };
}

function refutedBy({ captured, gained, turn }: Outcome): Flaw {
  const captives = listed(captured.map((piece) => (piece.owner === LEARNER ? `your ${piece.kind}` : pieceName(piece))));
  const claim = `claims ${counted(gained.length, 'square')}`;
  return { reason: `${RIVAL_NAME} ${captives ? `captures ${captives}, and ` : ''}${claim}.`, refutation: turn };
}

const fits = ({ supply }: Position, wanted: string) =>
  supply[LEARNER].some(({ kind, fits }) => kind === wanted && fits);

const CHECKS: { [Name in keyof Goal]-?: (wanted: NonNullable<Goal[Name]>, attempt: Try) => Flaw | null } = {
  covers(squares, { outcome: { built } }) {
    const outline = cellsOf(squares);
    if (nameSquares(outline) === built.move) return null;
    if (shapeKey(outline) !== shapeKey(built.cells)) return { reason: 'It faces the wrong way. Turn it first.' };
    return { reason: 'It faces the right way, but it isn’t on the outline.' };
  },

  claims(least, attempt) {
    const { length } = attempt.outcome.gained;
    if (length >= least) return null;
    if (length > 0) return { reason: `That claims only ${counted(length, 'square')}. You can have ${least}.` };
    return stillOpen(attempt, 'That closes no ground off.');
  },

  captures(kinds, attempt) {
    const missed = kinds.filter((kind) => !attempt.outcome.captured.some((piece) => piece.kind === kind));
    if (missed.length === 0) return null;
    return stillOpen(attempt, `You haven’t fenced in ${listed(missed.map((kind) => `the ${kind}`))} alone.`);
  },

  safe(_, { core: { bridge }, after }) {
    const threat = sure(bridge.threatened(after.key)).find(({ piece }) => piece.owner === LEARNER);
    return threat ? refutedBy(sure(bridge.previewTurn(after.key, threat.move))) : null;
  },

  concedes(most, attempt) {
    const [worst] = answersTo(attempt).sort((a, b) => b.gained.length - a.gained.length);
    return worst && worst.gained.length > most ? refutedBy(worst) : null;
  },

  keepsRoomFor(kind, attempt) {
    const { core, outcome, after } = attempt;
    if (outcome.built.kind === kind) return null;
    if (!fits(after, kind)) return { reason: `Now your ${kind} fits nowhere.` };
    const spoiler = answersTo(attempt).find(
      ({ turn }) => !fits(sure(core.bridge.positionAfter(after.key, turn)), kind),
    );
    if (!spoiler) return null;
    return { reason: `${RIVAL_NAME} gets in first, and your ${kind} fits nowhere.`, refutation: spoiler.turn };
  },

  onOpenGround(_, attempt) {
    const { before, outcome, after } = attempt;
    if (!outcome.built.cells.some((cell) => covers(before.territory[LEARNER], cell))) return null;
    const grab = answersTo(attempt).find(
      ({ built }) => !built.cells.some((cell) => covers(after.territory[RIVAL], cell)),
    );
    const reason = `That ground was yours already.${grab ? ` ${RIVAL_NAME} takes the open ground instead.` : ''}`;
    return { reason, refutation: grab?.turn };
  },

  scores(most, { outcome, after }) {
    const score = after.score[LEARNER];
    if (score <= most) return null;
    const saved = counted(outcome.built.cells.length, 'point');
    return { reason: `The ${outcome.built.kind} saves only ${saved}, which leaves you ${score}.` };
  },
};

/** Null for a legal move that meets the goal. */
export function flawIn(core: Core, step: Step, before: Position, outcome: Outcome): Flaw | null {
  const after = sure(core.bridge.positionAfter(before.key, outcome.turn));
  for (const [name, wanted] of Object.entries(step.goal)) {
    const flaw = CHECKS[name as keyof Goal](wanted as never, { core, step, before, outcome, after });
    if (flaw) return flaw;
  }
  return null;
}

export const replyTo = ({ bridge }: Core, { replies = [] }: Step, { key }: Position) =>
  replies.find((reply) => bridge.previewTurn(key, reply).value);
