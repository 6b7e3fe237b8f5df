import type { Component } from 'svelte';
import { withExtraWords } from '../lib/messages/messages.svelte';
import type { ScreenProps } from '../model/app.svelte';

/** The screens that are fetched when they are first opened. */
export const LAZY_SCREENS = new Map<string, () => Promise<{ default: Component<ScreenProps> }>>([
  ['learn', () => import('../features/learn/LearnScreen.svelte')],
  ['rules', () => import('../features/learn/RulesScreen.svelte')],
  ['puzzles', () => import('../features/puzzles/PuzzlesScreen.svelte')],
  ['review', () => import('../features/review/ReviewScreen.svelte')],
  ['analysis', () => import('../features/analysis/AnalysisScreen.svelte')],
  ['openings', () => withExtraWords(import('../features/openings/OpeningsScreen.svelte'))],
  ['editor', () => import('../features/editor/EditorScreen.svelte')],
  ['games', () => import('../features/games/GamesScreen.svelte')],
  ['together', () => import('../features/start/TogetherScreen.svelte')],
  ['progress', () => import('../features/progress/ProgressScreen.svelte')],
  ['open', () => import('../features/records/OpenScreen.svelte')],
  ['online', () => withExtraWords(import('../features/online/OnlineScreen.svelte'))],
]);
