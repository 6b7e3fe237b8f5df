import type { Screen } from './steps';

export const PLAYER_SCREENS: Record<string, Screen> = {};
