import type { Component } from 'svelte';
import type { App } from './app.svelte';

export interface ScreenProps {
  app: App;
  parameters: URLSearchParams;
}

/** The screens that are fetched when they are first opened. */
export const LAZY_SCREENS = new Map<string, () => Promise<{ default: Component<ScreenProps> }>>([
  ['learn', () => import('../learn/LearnScreen.svelte')],
  ['rules', () => import('../learn/RulesScreen.svelte')],
  ['puzzles', () => import('../puzzles/PuzzlesScreen.svelte')],
  ['review', () => import('../review/ReviewScreen.svelte')],
  ['analysis', () => import('../analysis/AnalysisScreen.svelte')],
  ['openings', () => import('../openings/OpeningsScreen.svelte')],
  ['editor', () => import('../editor/EditorScreen.svelte')],
  ['games', () => import('../library/GamesScreen.svelte')],
  ['open', () => import('../records/OpenScreen.svelte')],
  ['online', () => import('../online/OnlineScreen.svelte')],
]);
