/** The core's names for pieces, rules and levels. */
import { capitalised } from '../lib/words';
import type { Colour } from './types';

export type Kind =
  | 'academy'
  | 'tower'
  | 'castle'
  | 'infirmary'
  | 'abbey'
  | 'manor'
  | 'square'
  | 'bridge'
  | 'inn'
  | 'stable'
  | 'tavern'
  | 'cathedral';

export interface OptionValues {
  'cathedral-start': 'placed' | 'centre' | 'none' | 'delayed';
  'cathedral-role': 'capturable' | 'both' | 'wall';
  'city-wall': 'encloses' | 'open';
  'own-inside': 'allowed' | 'blocks';
  'largest-area': 'claimable' | 'safe';
  'first-claim': 'none' | 'first-player';
  captures: 'automatic' | 'declared';
  blocked: 'resumes' | 'out';
  scoring: 'squares' | 'pieces';
}

export type OptionName = keyof OptionValues;
export type OptionValue = OptionValues[OptionName];
export type Preset = 'standard' | 'tabletop' | 'balanced' | 'wood';
export type Level = 0 | 1 | 2 | 3 | 4 | 5 | 6 | 7 | 8;

export const LEVEL_NAMES: Record<Level, string> = {
  0: 'Pupil',
  1: 'Visitor',
  2: 'Apprentice',
  3: 'Carpenter',
  4: 'Mason',
  5: 'Builder',
  6: 'Guild master',
  7: 'Architect',
  8: 'Master of the city',
};

/** "Dark's inn" or "the cathedral". */
export const pieceName = ({ owner, kind }: { owner: Colour | 'neutral'; kind: Kind }) =>
  `${owner === 'neutral' ? 'the' : `${capitalised(owner)}'s`} ${kind}`;
