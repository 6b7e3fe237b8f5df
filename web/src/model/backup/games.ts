/** Adds an export's games to My games. It never loses a move that is there. */
import type { Core } from '../../core/core';
import { readVersioned } from '../../lib/storage/format';
import { entryFormat, entryOf } from '../games/entry';
import type { Library } from '../games/library.svelte';
import { includes, replay, type SavedGame } from '../games/savedGame';
import { t } from '../../lib/messages/messages.svelte';
import type { Contents } from './file';

/** The page stays alive by pausing after this many replays. */
const BATCH = 25;
const FAULTS_NAMED = 3;

export async function importGames(core: Core, library: Library, games: Contents['games']) {
  const format = entryFormat(core);
  const counts = { imported: 0, known: 0, refused: 0 };
  const faults: string[] = [];
  const refuse = (index: number, reason: string) => {
    if (++counts.refused <= FAULTS_NAMED) faults.push(t('backup.gameLeftOut', { number: index + 1, reason }));
  };

  library.refresh();
  for (const [index, { version, data }] of games.entries()) {
    if (index % BATCH === 0) await new Promise((resolve) => setTimeout(resolve));
    const entry = readVersioned(format, version, data);
    if (entry.fault) {
      refuse(index, entry.reason);
      continue;
    }
    const { game, playedAt } = entry.value;
    const match = replay(core, game);
    if (match.error !== undefined) {
      refuse(index, match.error);
      continue;
    }
    const id = placeFor(library, game);
    if (id === null) counts.known++;
    else if (library.add(entryOf({ ...game, id }, match.value, playedAt))) counts.imported++;
    else {
      faults.push(t('backup.gamesUnsaved', { number: index + 1 }));
      break;
    }
  }
  if (counts.refused > FAULTS_NAMED) faults.push(t('backup.moreGames', { count: counts.refused - FAULTS_NAMED }));
  return { imported: counts.imported, known: counts.known, faults };
}

/**
 * The id under which to store a game, or null if the library has all of it. A game that has gone on since replaces
 * its earlier self, and one that went another way is kept beside it.
 */
function placeFor(library: Library, game: SavedGame): number | null {
  for (let id = game.id; ; id = (id + 1) % 2 ** 31) {
    if (!library.uses(id)) return id;
    const kept = library.get(id);
    // An untouched game is not listed and will be cleared away, so it can't stand for another.
    if (kept && kept.status !== 'untouched' && includes(kept.game, game)) return null;
    if (kept && includes(game, kept.game)) return id;
  }
}
