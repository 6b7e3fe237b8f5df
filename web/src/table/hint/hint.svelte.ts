import type { Analysis, Candidate, LineStep } from '../../core/types';
import type { Analyst, Subject } from '../../core/engine/analyst';

/** The engine's view of the position, which fills in as it is computed. */
export class Hint {
  status = $state<'off' | 'searching' | 'done' | 'failed'>('off');
  analysis = $state.raw<Analysis | null>(null);
  /** A later step of the main line that the player has asked to see. */
  step = $state.raw<LineStep | null>(null);
  /** What the winning chances are of. */
  stake = $state<'round' | 'match'>('round');
  /** Until then a match shows only a nudge. */
  revealed = $state(false);
  #chosenMove = $state<string | null>(null);

  readonly #analyst: Pick<Analyst, 'analyze'>;
  #search = new AbortController();

  constructor(analyst: Pick<Analyst, 'analyze'>) {
    this.#analyst = analyst;
  }

  /** The move that is marked on the board: the best, unless the player has picked another. */
  get shown(): Candidate | undefined {
    const candidates = this.analysis?.candidates;
    return candidates?.find(({ move }) => move === this.#chosenMove) ?? candidates?.[0];
  }

  async start(subject: Subject): Promise<void> {
    this.close();
    this.status = 'searching';
    this.stake = subject.lead === null ? 'round' : 'match';
    const { signal } = (this.#search = new AbortController());
    try {
      const report = (analysis: Analysis) => (this.analysis = analysis);
      report(await this.#analyst.analyze(subject, signal, report));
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
    this.revealed = false;
    this.analysis = this.step = this.#chosenMove = null;
  }
}
