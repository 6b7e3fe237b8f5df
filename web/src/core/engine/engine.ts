import workerAddress from 'virtual:worker';
import { t } from '../../lib/messages/messages.svelte';
import { say } from '../problems';
import type { Core } from '../core';
import type { Analysis, Search } from '../types';
import { bookIfReady } from './book';
import type { Question, Report } from './messages';

/** Aborting the signal stops a search at once, and rejects its promise. */
export interface Engine {
  choose(search: Search, signal: AbortSignal): Promise<string>;
  analyze(search: Search, signal: AbortSignal, onProgress: (analysis: Analysis) => void): Promise<Analysis>;
}

/**
 * Runs each search in a Worker. A searching Worker hears no messages, and sharing memory with it needs headers
 * that static hosts don't send, so a search is stopped by ending its Worker.
 */
export class WorkerEngine implements Engine {
  readonly #core: Core;
  readonly #idle: Worker[] = [];

  constructor(core: Core) {
    this.#core = core;
  }

  async choose(search: Search, signal: AbortSignal) {
    const usesBook = this.#core.catalogue.levels.some(({ level, book }) => book && level === search.level);
    // A search by time only builds out a settled round.
    const book = usesBook && !search.milliseconds ? await bookIfReady() : undefined;
    return this.#ask('choose', { ...search, book }, signal) as Promise<string>;
  }

  analyze(search: Search, signal: AbortSignal, onProgress: (analysis: Analysis) => void) {
    return this.#ask('analyze', search, signal, onProgress) as Promise<Analysis>;
  }

  #ask(task: Question['task'], search: Search, signal: AbortSignal, onProgress?: (analysis: Analysis) => void) {
    return new Promise<string | Analysis>((resolve, reject) => {
      signal.throwIfAborted();
      const worker = this.#idle.pop() ?? new Worker(workerAddress, { type: 'module' });
      const detach = () => {
        signal.removeEventListener('abort', stop);
        worker.onmessage = worker.onerror = null;
      };
      const fail = (reason: string) => {
        detach();
        worker.terminate();
        reject(new Error(reason));
      };
      const stop = () => fail(t('loading.searchStopped'));

      signal.addEventListener('abort', stop);
      worker.onerror = (event) => fail(event.message || t('loading.notLoaded'));
      worker.onmessage = ({ data }: MessageEvent<Report>) => {
        if ('progress' in data) return onProgress?.(data.progress);
        if ('fault' in data) return fail(data.fault);
        if ('problem' in data.answer) return fail(say(data.answer.problem));
        detach();
        this.#idle.push(worker);
        resolve(data.answer.value);
      };
      worker.postMessage({ task, search, compiled: this.#core.compiled } satisfies Question);
    });
  }
}
