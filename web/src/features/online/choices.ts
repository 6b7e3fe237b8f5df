import * as v from 'valibot';
import type { App } from '../../model/app.svelte';
import type { Core } from '../../core/core';
import { settingsSchema } from '../../model/settings';
import type { Kept } from '../../lib/storage/kept.svelte';
import { timeControlSchema } from '../../model/clock';
import { daysSchema, USUAL_CLOCK } from './pace';

export const AGAINST = ['friend', 'anybody', 'bot'] as const;

export function choicesSchema(core: Core) {
  return v.object({
    ...v.pick(settingsSchema(core), ['colour', 'rules', 'previews']).entries,
    name: v.string(),
    clock: v.nullable(timeControlSchema),
    listed: v.boolean(),
    days: v.nullish(daysSchema),
    against: v.optional(v.picklist(AGAINST)),
    bot: v.optional(v.string()),
    public: v.optional(v.boolean()),
    rated: v.optional(v.boolean()),
    /** Kept apart from `rated`, as a rated invitation would ask the friend for a name. */
    ratedPairing: v.optional(v.boolean()),
  });
}

/** A guest's name, and the form for a new online game as it was last left. */
export type Choices = v.InferOutput<ReturnType<typeof choicesSchema>>;

export const DEFAULTS: Choices = {
  name: '',
  colour: 'random',
  rules: 'standard',
  previews: true,
  clock: USUAL_CLOCK,
  listed: false,
};

export function choicesIn({ core, storage }: Pick<App, 'core' | 'storage'>): Kept<Choices> {
  const format = { key: 'cathedral.online', version: 1 };
  return storage.keep({ ...format, schema: choicesSchema(core) }, DEFAULTS);
}
