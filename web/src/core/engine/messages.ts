import type { Reply } from '../bridge';
import type { Analysis, Search } from '../types';

export interface Question {
  task: 'choose' | 'analyze';
  search: Search;
  compiled: WebAssembly.Module;
}

/** Any number of progress reports, then one answer or one fault. */
export type Report = { progress: Analysis } | { answer: Reply<string | Analysis> } | { fault: string };
