import type { Analysis, Candidate, LineStep, Search } from '../core/types';
import type { Engine } from '../engine/engine';

const LINES = 3;

/** The engine's view of the position, which fills in as it is computed. */
export class Hint {
  status = $state<'off' | 'searching' | 'done' | 'failed'>('off');
  analysis = $state.raw<Analysis | null>(null);
  /** A later step of the main line that the player has asked to see. */
  step = $state.raw<LineStep | null>(null);
  #chosenMove = $state<string | null>(null);

  readonly #engine: Engine;
  #search = new AbortController();

  constructor(engine: Engine) {
    this.#engine = engine;
  }

  /** The move that is marked on the board: the best, unless the player has picked another. */
  get shown(): Candidate | undefined {
    const candidates = this.analysis?.candidates;
    return candidates?.find(({ move }) => move === this.#chosenMove) ?? candidates?.[0];
  }

  async start(search: Search): Promise<void> {
    this.close();
    this.status = 'searching';
    const { signal } = (this.#search = new AbortController());
    try {
      const report = (analysis: Analysis) => (this.analysis = analysis);
      report(await this.#engine.analyze({ ...search, lines: LINES }, signal, report));
      this.status = 'done';
    } catch {
      if (!signal.aborted) this.status = 'failed';
    }
  }

  choose({ move }: Candidate): void {
    this.#chosenMove = move;
    this.step = null;
  }

  close(): void {
    this.#search.abort();
    this.status = 'off';
    this.analysis = this.step = this.#chosenMove = null;
  }
}
