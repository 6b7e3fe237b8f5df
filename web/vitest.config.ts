import { availableParallelism } from 'node:os';
import { defineConfig } from 'vitest/config';
import { BaseSequencer, type TestSpecification } from 'vitest/node';
import app from './vite.config.ts';

/** These play whole matches or the whole course, or start slow browsers, and take far longer than their size suggests. */
const LONG = /(match|clubEvening|phone|learn|screenReader|otherBrowsers)\.test\.ts$/i;

/** Starts the long files first, so that the run doesn't end with one of them on a single core. */
class LongFirst extends BaseSequencer {
  override async sort(files: TestSpecification[]): Promise<TestSpecification[]> {
    const isLong = ({ moduleId }: TestSpecification) => Number(LONG.test(moduleId));
    return (await super.sort(files)).toSorted((a, b) => isLong(b) - isLong(a));
  }
}

export default defineConfig({
  ...app,
  test: {
    include: ['tests/**/*.test.ts'],
    setupFiles: ['tests/support/english.ts'],
    // A worker and its browser keep about one core busy.
    maxWorkers: Math.min(4, availableParallelism()),
    // No test mocks a module, so each worker loads Playwright and the core only once.
    isolate: false,
    sequence: { sequencer: LongFirst },
    testTimeout: 90_000,
    hookTimeout: 60_000,
    expect: { poll: { timeout: 20_000, interval: 40 } },
  },
});
