import type { Screen } from './steps';

export const TOURNAMENT_SCREENS: Record<string, Screen> = {};
