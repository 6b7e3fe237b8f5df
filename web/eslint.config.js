import js from '@eslint/js';
import svelte from 'eslint-plugin-svelte';
import { defineConfig, globalIgnores } from 'eslint/config';
import globals from 'globals';
import ts from 'typescript-eslint';
import layers from './eslint.layers.js';
import svelteConfig from './svelte.config.js';

export default defineConfig(
  globalIgnores(['dist', 'wasm', 'messages']),
  js.configs.recommended,
  ts.configs.recommendedTypeChecked,
  svelte.configs.recommended,
  layers,
  {
    languageOptions: {
      globals: globals.browser,
      parserOptions: { projectService: true, extraFileExtensions: ['.svelte'] },
    },
    rules: { eqeqeq: 'error', 'max-lines': ['error', 320] },
  },
  {
    files: ['**/*.svelte', '**/*.svelte.ts'],
    languageOptions: { parserOptions: { parser: ts.parser, svelteConfig } },
  },
  // ESLint can't see the types of another component's props, and takes minutes to try. svelte-check checks them.
  { files: ['*.js', 'public/*.js', '**/*.svelte'], extends: [ts.configs.disableTypeChecked] },
);
