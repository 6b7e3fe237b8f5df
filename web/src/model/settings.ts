import * as v from 'valibot';
import type { Core } from '../core/core';
import { COLOURS } from '../core/types';
import type { Format } from '../lib/storage/slot';
import { timeControlSchema } from './clock';

export const levelSchema = ({ catalogue }: Core) =>
  v.pipe(
    v.number(),
    v.check((wanted) => catalogue.levels.some(({ level }) => level === wanted)),
  );

export function settingsSchema(core: Core) {
  const rules = v.pipe(
    v.string(),
    v.check((text) => core.bridge.readRules(text).error === undefined),
  );
  return v.object({
    /** The person's colour against the computer. */
    colour: v.picklist([...COLOURS, 'random']),
    /** Null leaves it to the player's rating. */
    level: v.nullable(levelSchema(core)),
    /** The person's handicaps are written as Dark's, whichever colour they will play. */
    rules,
    /** Whether claims and captures are pointed out before they happen. */
    previews: v.boolean(),
    /** For two people at one screen, once they have chosen anything. */
    together: v.optional(
      v.object({
        names: v.object({ dark: v.string(), light: v.string() }),
        clock: v.nullable(timeControlSchema),
        rules,
        previews: v.boolean(),
      }),
    ),
  });
}

export type Settings = v.InferOutput<ReturnType<typeof settingsSchema>>;
export type Together = NonNullable<Settings['together']>;

/** Version 1 had one set of options, and an `opponent` to say who they were for.  */
function fromVersion1(data: unknown) {
  const { opponent, ...settings } = v.parse(v.looseObject({ opponent: v.picklist(['computer', 'person']) }), data);
  const together = { names: { dark: '', light: '' }, clock: null, rules: settings.rules, previews: settings.previews };
  return opponent === 'person' ? { ...settings, together } : settings;
}

export function settingsFormat(core: Core): Format<Settings> {
  return { key: 'cathedral.settings', version: 2, upgrades: { 1: fromVersion1 }, schema: settingsSchema(core) };
}

export const DEFAULT_SETTINGS: Settings = {
  colour: 'dark',
  level: null,
  rules: 'standard',
  previews: true,
};

export const DEFAULT_TOGETHER: Together = {
  names: { dark: '', light: '' },
  clock: null,
  rules: 'standard',
  previews: true,
};
