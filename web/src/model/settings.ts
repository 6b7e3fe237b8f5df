import * as v from 'valibot';
import { levelName, type Core } from '../core/core';
import { COLOURS } from '../core/types';
import type { Format } from '../lib/storage/slot';

export function settingsSchema(core: Core) {
  return v.object({
    opponent: v.picklist(['computer', 'person']),
    /** The person's colour against the computer. */
    colour: v.picklist([...COLOURS, 'random']),
    level: v.pipe(
      v.number(),
      v.check((level) => levelName(core, level) !== undefined),
    ),
    rules: v.pipe(
      v.string(),
      v.check((rules) => core.bridge.readRules(rules).error === undefined),
    ),
    /** Whether claims and captures are pointed out before they happen. */
    previews: v.boolean(),
  });
}

export type Settings = v.InferOutput<ReturnType<typeof settingsSchema>>;

export function settingsFormat(core: Core): Format<Settings> {
  return { key: 'cathedral.settings', version: 1, schema: settingsSchema(core) };
}

export function defaultSettings({ catalogue }: Core): Settings {
  return { opponent: 'computer', colour: 'dark', level: catalogue.defaultLevel, rules: 'standard', previews: true };
}
