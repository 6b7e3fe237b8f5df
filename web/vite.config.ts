import { svelte } from '@sveltejs/vite-plugin-svelte';
import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vitest/config';

export default defineConfig({
  base: './',
  plugins: [svelte()],
  resolve: { alias: { '#wasm': fileURLToPath(new URL('wasm', import.meta.url)) } },
  build: {
    // The server's content security policy allows files from the same origin, not data: addresses.
    assetsInlineLimit: 0,
    license: { fileName: 'licenses.txt' },
  },
  worker: { format: 'es' },
  test: {
    include: ['tests/**/*.test.ts'],
    fileParallelism: false,
    testTimeout: 90_000,
    hookTimeout: 60_000,
    expect: { poll: { timeout: 20_000, interval: 25 } },
  },
});
