import type { Analysis, Attempt, Search } from '../types';

export interface Question {
  task: 'choose' | 'analyze';
  search: Search;
  compiled: WebAssembly.Module;
}

/** Any number of progress reports, then one answer. */
export type Report = { progress: Analysis } | { answer: Attempt<string | Analysis> };
