/** The earlier matches of two opponents, from which the core suggests fair terms. */
import { opponentOf, sure, type Core } from '../../core/core';
import { COLOURS, type ByColour, type Colour, type Pairing } from '../../core/types';
import { isFinished, type Entry } from './entry';
import { ownColour, type SavedGame } from './savedGame';

/** The core gives older ones next to no weight. */
const RECENT_MATCHES = 8;

/** Oldest first. A match that ended early has no margin, and says too little. */
function resultsOf(core: Core, entries: readonly Entry[], colourIn: (game: SavedGame) => Colour | null) {
  const results: Pairing['results'] = [];
  for (const { game } of entries.filter(isFinished)) {
    const colour = game.start || game.earlyResult || game.retryOf !== undefined ? null : colourIn(game);
    const result = colour && core.bridge.viewMatch(game).value?.result;
    if (!colour || result?.ending !== 'score') continue;
    const margin = result.winner === opponentOf(colour) ? -result.margin : result.margin;
    if (results.unshift({ rules: game.rules, colour, margin }) === RECENT_MATCHES) break;
  }
  return results;
}

const keyOf = (name: string) => name.trim().normalize().toLowerCase();

/** Two people are known by their names, whatever the case. */
export const areKnown = ({ dark, light }: ByColour<string>) =>
  keyOf(dark) !== '' && keyOf(light) !== '' && keyOf(dark) !== keyOf(light);

/** From the side of the one who is Dark in `names`. The entries are newest first. */
export function resultsBetween(core: Core, entries: readonly Entry[], names: ByColour<string>): Pairing['results'] {
  if (!areKnown(names)) return [];
  const sat = (seated: ByColour<string>, colour: Colour) =>
    keyOf(seated[colour]) === keyOf(names.dark) && keyOf(seated[opponentOf(colour)]) === keyOf(names.light);
  return resultsOf(core, entries, (game) => COLOURS.find((colour) => game.names && sat(game.names, colour)) ?? null);
}

/** From the person's side. */
export const resultsAgainst = (core: Core, entries: readonly Entry[], level: number): Pairing['results'] =>
  resultsOf(core, entries, (game) => (game.computer && game.level === level ? ownColour(game) : null));

/** The rules that should make that new game a close one, unless it has them already. */
export function fairerRules(core: Core, entries: readonly Entry[], game: SavedGame): string | null {
  const { rules, names, level } = game;
  const own = ownColour(game);
  const results = own ? resultsAgainst(core, entries, level) : names ? resultsBetween(core, entries, names) : [];
  if (results.length === 0 || game.start) return null;
  const fair = sure(core.bridge.suggestTerms({ rules, colour: own ?? 'dark', results })).rules;
  return fair === rules ? null : fair;
}
