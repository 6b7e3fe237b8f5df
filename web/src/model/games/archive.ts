/** All of My games as one file, to keep or to take to another browser. */
import * as v from 'valibot';
import type { Core } from '../../core/core';
import { replay, type SavedGame } from './savedGame';
import { counted } from '../../lib/words';
import { entryOf, entrySchema, type Entry } from './entry';
import type { Library } from './library.svelte';

const FORMAT = 'cathedral-games';
const VERSION = 1;
/** Both are more than a browser’s storage holds, so any export fits. */
export const MAX_MEGABYTES = 10;
export const MAX_GAMES = 25_000;
/** The page stays alive by pausing after this many replays. */
const BATCH = 25;
const FAULTS_NAMED = 3;

const archiveSchema = v.object({ format: v.literal(FORMAT), version: v.number(), games: v.optional(v.unknown()) });

/** One game to a line, so that a person can read it. */
export function archiveOf(entries: readonly Entry[]): string {
  const lines = entries.map(({ game, playedAt }) => JSON.stringify({ playedAt, game }));
  return `{"format": "${FORMAT}", "version": ${VERSION}, "games": [\n${lines.join(',\n')}\n]}\n`;
}

export interface ImportReport {
  text: string;
  faults: string[];
}

/** Adds the file's games to the library. It never loses a move that the library has. */
export async function importArchive(core: Core, library: Library, file: File): Promise<ImportReport> {
  let games: unknown[];
  try {
    games = await gamesIn(file);
  } catch (error) {
    return { text: 'Nothing was imported.', faults: [`${file.name}: ${(error as Error).message}`] };
  }

  const schema = v.omit(entrySchema(core), ['status']);
  const counts = { imported: 0, known: 0, refused: 0 };
  const faults: string[] = [];
  for (const [index, data] of games.entries()) {
    if (index % BATCH === 0) await new Promise((resolve) => setTimeout(resolve));
    const { output, issues } = v.safeParse(schema, data, { abortEarly: true });
    const match = issues ? { error: describe(issues[0]) } : replay(core, output.game);
    if (match.error !== undefined) {
      if (++counts.refused <= FAULTS_NAMED) faults.push(`Game ${index + 1} was left out: ${match.error}.`);
      continue;
    }
    const { game, playedAt } = output as Entry;
    const id = placeFor(library, game);
    if (id === null) counts.known++;
    else if (library.add(entryOf({ ...game, id }, match.value, playedAt))) counts.imported++;
    else {
      faults.push(`Game ${index + 1} and those after it were left out: this browser could not store them.`);
      break;
    }
  }
  if (counts.refused > FAULTS_NAMED) faults.push(`${counts.refused - FAULTS_NAMED} more could not be read either.`);
  const known = counts.known > 0 ? ` You had ${counts.known} already.` : '';
  return { text: `Imported ${counted(counts.imported, 'game')}.${known}`, faults };
}

async function gamesIn(file: File): Promise<unknown[]> {
  if (file.size > MAX_MEGABYTES * 1e6) throw new Error(`it is over the limit of ${MAX_MEGABYTES} MB.`);
  const json = v.safeParse(v.pipe(v.string(), v.parseJson()), await file.text());
  if (!json.success) {
    throw new Error(`it is not JSON in UTF-8, as Export writes it (${json.issues[0].received.replace(/^"|"$/g, '')}).`);
  }
  if (!v.is(archiveSchema, json.output)) throw new Error('it is not a file of games from Export.');
  const { version, games } = json.output;
  if (version > VERSION) throw new Error('a newer version of Cathedral wrote it.');
  if (version !== VERSION || !Array.isArray(games)) throw new Error('its version or its list of games is damaged.');
  if (games.length > MAX_GAMES) throw new Error(`it holds over ${MAX_GAMES.toLocaleString('en-GB')} games.`);
  return games as unknown[];
}

function describe(issue: v.BaseIssue<unknown>): string {
  const field = v.getDotPath(issue);
  if (!field) return 'it is not a game';
  return issue.input === undefined ? `“${field}” is missing` : `“${field}” can’t be ${issue.received.slice(0, 40)}`;
}

/**
 * The id under which to store a game, or null if the library has all of it. A game that has gone on since replaces
 * its earlier self, and one that went another way is kept beside it.
 */
function placeFor(library: Library, game: SavedGame): number | null {
  for (let id = game.id; ; id = (id + 1) % 2 ** 31) {
    if (!library.uses(id)) return id;
    const kept = library.get(id)?.game;
    if (kept && includes(kept, game)) return null;
    if (kept && includes(game, kept)) return id;
  }
}

function includes(later: SavedGame, earlier: SavedGame): boolean {
  const story = ({ rules, start, computer, level, rounds, resigned }: SavedGame) =>
    [rules, start, computer, computer && level, ...rounds.flat(), ...(resigned ? [resigned] : []), ''].join('\n');
  return story(later).startsWith(story(earlier));
}
