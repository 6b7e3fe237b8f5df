/** The core's names for pieces, rules and levels. */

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
