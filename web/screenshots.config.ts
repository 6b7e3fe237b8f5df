import { defineConfig } from 'vitest/config';
import tests from './vitest.config.ts';

/** For `npm run screenshots`, which drives the built app with the browser tests' own helpers. */
export default defineConfig({ ...tests, test: { ...tests.test, include: ['tests/screenshots.ts'] } });
