/** All that the browser keeps, as one file. docs/reference/storage.md has the format. */
import * as v from 'valibot';
import { readVersioned, type Versioned } from '../../lib/storage/format';
import { t } from '../../lib/messages/messages.svelte';

const FORMAT = 'cathedral-games';
/** Both are more than a browser’s storage holds, so any export fits. */
export const MAX_MEGABYTES = 20;
export const MAX_GAMES = 25_000;
/** An export names its format within this many bytes. */
const HEAD_BYTES = 1000;

/** Each item has the version that it had in storage, so the same upgrades serve both. */
const itemSchema = v.object({ version: v.number(), data: v.optional(v.unknown()) });

const contentsSchema = v.object({
  games: v.array(itemSchema),
  /** `key` is the key in storage. */
  values: v.array(v.object({ key: v.string(), ...itemSchema.entries })),
  seats: v.array(v.object({ game: v.pipe(v.string(), v.regex(/^[\w-]+$/)), ...itemSchema.entries })),
});

export type Contents = v.InferOutput<typeof contentsSchema>;

/** Version 1 held only games, and without their status, which an import works out anyway. */
function fromVersion1(data: unknown): Contents {
  const { games } = v.parse(v.object({ games: v.array(v.unknown()) }), data);
  const withStatus = (game: unknown) => (v.is(v.object({}), game) ? { ...game, status: 'unfinished' } : game);
  return { games: games.map((game) => ({ version: 1, data: withStatus(game) })), values: [], seats: [] };
}

const FILE: Versioned<Contents> = { version: 2, upgrades: { 1: fromVersion1 }, schema: contentsSchema };

/** One item to a line, so that a person can read it. */
export function writeExport(contents: Contents): string {
  const lists = Object.entries(contents).map(
    ([name, items]) => `"${name}": [${items.map((item) => `\n${JSON.stringify(item)}`).join(',')}\n]`,
  );
  return `{"format": "${FORMAT}", "version": ${FILE.version},\n${lists.join(',\n')}}\n`;
}

/** Throws the reason why it can't be read. */
export async function readExport(file: Blob): Promise<Contents> {
  if (file.size > MAX_MEGABYTES * 1e6) throw new Error(t('backup.tooLarge', { max: MAX_MEGABYTES }));
  const json = v.safeParse(v.pipe(v.string(), v.parseJson()), await file.text());
  if (!json.success) throw new Error(t('backup.notJson', { detail: json.issues[0].received.replace(/^"|"$/g, '') }));
  if (!v.is(v.object({ format: v.literal(FORMAT), version: v.number() }), json.output))
    throw new Error(t('backup.notAnExport'));
  const contents = readVersioned(FILE, json.output.version, json.output);
  if (contents.fault) throw new Error(contents.reason);
  if (contents.value.games.length > MAX_GAMES) throw new Error(t('backup.tooManyGames', { max: MAX_GAMES }));
  return contents.value;
}

/** True of a damaged one too, which is then refused as an export and not as a record. */
export async function isExport(given: Blob | string): Promise<boolean> {
  const head = await new Blob([given])
    .slice(0, HEAD_BYTES)
    .text()
    .catch(() => '');
  return head.trimStart().startsWith('{') && head.includes(`"${FORMAT}"`);
}
