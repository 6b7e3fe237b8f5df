import { SvelteMap, SvelteSet } from 'svelte/reactivity';
import type { Analysis, Position } from '../../core/types';
import type { Subject } from '../../core/engine/analyst';
import type { Services } from '../../core/engine/analyst';
import { Hint } from '../../table/hint/hint.svelte';
import { estimateIn, type Estimate } from '../../table/study/estimate';
import type { Notes } from '../../model/links/analysis';

/** In times the work of a hint. */
const DEEPER = 10;
/** Stopping a search costs a Worker, so none is started for a position that is only being stepped past. */
const SETTLING_MS = 120;

/** The engine's view of whichever position is on the board. */
export class LiveAnalysis {
  on: boolean;
  readonly hint: Hint;
  /** In a match's last round, how far Dark is ahead from the earlier ones. */
  readonly lead: number | null;

  readonly #services: Services;
  /** Both by position string. */
  readonly #finished = new SvelteMap<string, Analysis>();
  readonly #deepened = new SvelteSet<string>();
  #goingDeeper = false;

  constructor(services: Services, { lead, engine }: Pick<Notes, 'lead' | 'engine'>) {
    this.#services = services;
    this.on = $state(engine);
    this.lead = lead;
    this.hint = new Hint({ analyze: (...question) => this.#analyze(...question) });
  }

  /** Analyses the position until the returned function is called. */
  watch(position: Position): () => void {
    const delay = this.#finished.has(position.key.text) ? 0 : SETTLING_MS;
    const timer = position.toMove ? setTimeout(() => this.#start(position, false), delay) : undefined;
    return () => {
      clearTimeout(timer);
      this.hint.close();
    };
  }

  isDeepened({ key }: Position): boolean {
    return this.#deepened.has(key.text);
  }

  deepen(position: Position): void {
    this.#start(position, true);
  }

  /** For a position whose analysis has finished. */
  estimateAt({ key }: Position): Estimate | null {
    const analysis = this.#finished.get(key.text);
    return analysis ? estimateIn(analysis) : null;
  }

  #start({ key, toMove }: Position, deeper: boolean): void {
    this.#goingDeeper = deeper;
    void this.hint.start({ position: key, lead: this.lead && toMove === 'light' ? -this.lead : this.lead });
  }

  async #analyze(subject: Subject, signal: AbortSignal, onProgress: (analysis: Analysis) => void = () => {}) {
    const { core, engine, analyst } = this.#services;
    const { text } = subject.position;
    const known = this.#finished.get(text);
    let analysis = known ?? (await analyst.analyze(subject, signal, onProgress));
    if (known && this.#goingDeeper) {
      // The search starts afresh, and says nothing better until it has caught up.
      const report = (sofar: Analysis) => onProgress(sofar.playouts > known.playouts ? sofar : known);
      report(known);
      const { review } = core.catalogue;
      analysis = await engine.analyze({ ...subject, ...review, playouts: DEEPER * review.playouts }, signal, report);
      this.#deepened.add(text);
    }
    this.#finished.set(text, analysis);
    return analysis;
  }
}
