import * as v from 'valibot';
import type { App } from '../../model/app.svelte';
import type { Core } from '../../core/core';
import { settingsSchema } from '../../model/settings';
import type { Kept } from '../../lib/storage/kept.svelte';
import { timeControlSchema } from '../../model/clock';

export function choicesSchema(core: Core) {
  return v.object({
    ...v.pick(settingsSchema(core), ['colour', 'rules', 'previews']).entries,
    name: v.string(),
    clock: v.nullable(timeControlSchema),
    listed: v.boolean(),
  });
}

/** The player's name and the options for a new online game, named as in a `create` request. */
export type Choices = v.InferOutput<ReturnType<typeof choicesSchema>>;

const DEFAULTS: Choices = {
  name: '',
  colour: 'random',
  rules: 'standard',
  previews: true,
  clock: { seconds: 600, increment: 5 },
  listed: false,
};

export function choicesIn({ core, storage }: Pick<App, 'core' | 'storage'>): Kept<Choices> {
  const format = { key: 'cathedral.online', version: 1 };
  return storage.keep({ ...format, schema: choicesSchema(core) }, DEFAULTS);
}
