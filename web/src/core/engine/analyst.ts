import type { Core } from '../core';
import type { Analysis, Catalogue, PositionKey } from '../types';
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

const ANSWERS_KEPT = 400;

const keyOf = ({ position, lead }: Subject) => `${position.rules} ${lead} ${position.text}`;

/** The one source of hints and reviews, which therefore never disagree. */
export class Analyst {
  readonly #search: Catalogue['review'];
  readonly #engine: Engine;
  readonly #answers = new Map<string, Analysis>();

  constructor(core: Core, engine: Engine) {
    this.#search = core.catalogue.review;
    this.#engine = engine;
  }

  /** The round must not be over. */
  async analyze(subject: Subject, signal: AbortSignal, onProgress: (analysis: Analysis) => void = () => {}) {
    const key = keyOf(subject);
    const search = { position: subject.position, lead: subject.lead, ...this.#search };
    const analysis = this.#answers.get(key) ?? (await this.#engine.analyze(search, signal, onProgress));
    this.#answers.set(key, analysis);
    const [oldest] = this.#answers.keys();
    if (oldest && this.#answers.size > ANSWERS_KEPT) this.#answers.delete(oldest);
    signal.throwIfAborted();
    return analysis;
  }
}
