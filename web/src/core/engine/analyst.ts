import { highestLevel, type Core } from '../core';
import type { Analysis, Match, MatchRecord, PositionKey } from '../types';
import type { Engine } from './engine';

export interface Services {
  core: Core;
  engine: Engine;
  analyst: Analyst;
}

export interface Subject {
  position: PositionKey;
  /** In a match's last round, how far the mover is ahead from the earlier ones. */
  lead: number | null;
}

/** A set-up position has no earlier rounds, so it is asked about just as the analysis board that it came from asks. */
export const leadIn = ({ start }: MatchRecord, { lead }: Match) => (start ? null : lead);

/** A fixed seed and a fixed amount of work: the same question gets the same answer, on any device and any day. */
const SEARCH = { seed: 1, playouts: 6000, lines: 3 };
const ANSWERS_KEPT = 400;

const keyOf = ({ position, lead }: Subject) => `${position.rules} ${lead} ${position.text}`;

/** The one source of hints and reviews, which therefore never disagree. */
export class Analyst {
  readonly #level: number;
  readonly #engine: Engine;
  readonly #answers = new Map<string, Analysis>();

  constructor(core: Core, engine: Engine) {
    this.#level = highestLevel(core);
    this.#engine = engine;
  }

  /** The round must not be over. */
  async analyze(subject: Subject, signal: AbortSignal, onProgress: (analysis: Analysis) => void = () => {}) {
    const key = keyOf(subject);
    const search = { position: subject.position, lead: subject.lead, level: this.#level, ...SEARCH };
    const analysis = this.#answers.get(key) ?? (await this.#engine.analyze(search, signal, onProgress));
    this.#answers.set(key, analysis);
    const [oldest] = this.#answers.keys();
    if (oldest && this.#answers.size > ANSWERS_KEPT) this.#answers.delete(oldest);
    signal.throwIfAborted();
    return analysis;
  }
}
