import { svelte } from '@sveltejs/vite-plugin-svelte';
import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';
import { messages } from './plugins/messages.ts';
import { puzzles } from './plugins/puzzles.ts';
import { worker } from './plugins/worker.ts';

const pathOf = (relative: string) => fileURLToPath(new URL(relative, import.meta.url));

const offline = VitePWA({
  // src/lib/offline registers the service worker, and decides when a new version takes over.
  injectRegister: false,
  includeManifestIcons: false,
  manifest: {
    name: 'Cathedral',
    short_name: 'Cathedral',
    description: 'Play, learn and study Cathedral, the game of the medieval city.',
    categories: ['games'],
    theme_color: '#141d1c',
    background_color: '#141d1c',
    icons: [
      { src: 'icon-192.png', sizes: '192x192', type: 'image/png' },
      { src: 'icon-512.png', sizes: '512x512', type: 'image/png' },
      { src: 'icon-maskable.png', sizes: '512x512', type: 'image/png', purpose: 'maskable' },
    ],
  },
  strategies: 'injectManifest',
  srcDir: 'service-worker',
  filename: 'sw.ts',
  injectManifest: {
    globPatterns: ['**/*.{html,js,css,json,wasm,bin,woff2,svg}'],
    rollupFormat: 'iife',
  },
});

export default defineConfig({
  base: './',
  plugins: [messages(), svelte(), puzzles(), worker(), offline],
  resolve: { alias: { '#wasm': pathOf('wasm'), '#data': pathOf('../data') } },
  build: {
    // The server's content security policy allows files from the same origin, not data: addresses.
    assetsInlineLimit: 0,
    license: { fileName: 'licenses.txt' },
    // three.js alone is over the usual limit.
    chunkSizeWarningLimit: 800,
    rolldownOptions: {
      output: {
        codeSplitting: {
          groups: [
            // The Worker loads these two, and nothing of the page.
            { name: 'glue', test: /wasm\/cathedral\.js$|\/instantiated\.ts$/, priority: 3 },
            { name: 'search', test: /\/engine\/worker\.ts$/, priority: 2 },
            // A first visit fetches all the rest, which compresses better in few files.
            { name: 'index', tags: ['$initial'], priority: 1 },
            { name: 'screens', test: /features\/(?!online|openings).*Screen\.svelte$/ },
          ],
        },
        // Named so that the service worker can leave it until the 3D city is asked for.
        chunkFileNames: ({ moduleIds }) =>
          `assets/${moduleIds.some((id) => id.includes('/node_modules/three/')) ? 'three' : '[name]'}-[hash].js`,
      },
    },
  },
  // `npm run dev` needs these for the puzzles and for online play.
  server: {
    fs: { allow: [pathOf('.'), pathOf('../data')] },
    proxy: { '^/(api/|healthz)': { target: 'http://127.0.0.1:8420', ws: true } },
  },
});
