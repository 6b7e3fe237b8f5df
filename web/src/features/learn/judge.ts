/** Whether a move meets a step's goal, and if not, why. Every fact about the position is the core's. */
import { reasonInWords } from '../../core/rulings';
import type { Explanation } from '../../board/scene';
import { opponentOf, sure, type Core } from '../../core/core';
import type { Outcome, Position } from '../../core/types';
import { t } from '../../lib/messages/messages.svelte';
import { cellsOf, covers, nameSquares, shapeKey, squareName } from '../../lib/cells';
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
  const facts = { colour: RIVAL, count: gained.length };
  const captives = captured.map(({ owner, kind }) => ({ kind, owner: owner === LEARNER ? 'you' : owner }));
  const reason = captives.length > 0 ? t('flaw.captures', { ...facts, captives }) : t('flaw.claims', facts);
  return { reason, refutation: turn };
}

const fits = ({ supply }: Position, wanted: string) =>
  supply[LEARNER].some(({ kind, fits }) => kind === wanted && fits);

const CHECKS: { [Name in keyof Goal]-?: (wanted: NonNullable<Goal[Name]>, attempt: Try) => Flaw | null } = {
  covers(squares, { outcome: { built } }) {
    const outline = cellsOf(squares);
    if (nameSquares(outline) === built.move) return null;
    if (shapeKey(outline) !== shapeKey(built.cells)) return { reason: t('flaw.wrongWay') };
    return { reason: t('flaw.offOutline') };
  },

  claims(least, attempt) {
    const { length } = attempt.outcome.gained;
    if (length >= least) return null;
    if (length > 0) return { reason: t('flaw.tooFew', { count: length, least }) };
    return stillOpen(attempt, t('flaw.nothingClosed'));
  },

  captures(kinds, attempt) {
    const missed = kinds.filter((kind) => !attempt.outcome.captured.some((piece) => piece.kind === kind));
    if (missed.length === 0) return null;
    return stillOpen(attempt, t('flaw.notFencedIn', { kinds: missed }));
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
    if (!fits(after, kind)) return { reason: t('flaw.fitsNowhere', { kind }) };
    const spoiler = answersTo(attempt).find(
      ({ turn }) => !fits(sure(core.bridge.positionAfter(after.key, turn)), kind),
    );
    if (!spoiler) return null;
    return { reason: t('flaw.forestalled', { colour: RIVAL, kind }), refutation: spoiler.turn };
  },

  onOpenGround(_, attempt) {
    const { before, outcome, after } = attempt;
    if (!outcome.built.cells.some((cell) => covers(before.territory[LEARNER], cell))) return null;
    const grab = answersTo(attempt).find(
      ({ built }) => !built.cells.some((cell) => covers(after.territory[RIVAL], cell)),
    );
    const reason = grab ? t('flaw.groundTaken', { colour: RIVAL }) : t('flaw.atHome');
    return { reason, refutation: grab?.turn };
  },

  scores(most, { outcome, after }) {
    const score = after.score[LEARNER];
    if (score <= most) return null;
    const { kind, cells } = outcome.built;
    return { reason: t('flaw.savesTooFew', { kind, count: cells.length, score }) };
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
