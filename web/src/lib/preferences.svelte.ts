import { MediaQuery } from 'svelte/reactivity';
import * as v from 'valibot';
import { LANGUAGES } from './messages/languages';
import type { Kept } from './storage/kept.svelte';
import type { Storage } from './storage/storage.svelte';
import type { Format } from './storage/slot';

// Each has a default, so adding one needs no new version.
const schema = v.object({
  theme: v.optional(v.picklist(['system', 'light', 'dark']), 'system'),
  sound: v.optional(v.boolean(), true),
  /** Reduces motion even when the system doesn't ask for it. */
  lessMotion: v.optional(v.boolean(), false),
  /** Marks pieces that one building could capture. */
  coach: v.optional(v.boolean(), false),
  /** Flat shapes in place of the buildings. */
  plainPieces: v.optional(v.boolean(), false),
  city3d: v.optional(v.boolean(), false),
  /** Without it, the browser's. */
  language: v.optional(v.picklist(LANGUAGES)),
});

export type PreferenceValues = v.InferOutput<typeof schema>;

/** public/theme.js reads the theme and the language from here too. */
export const preferencesFormat: Format<PreferenceValues> = {
  key: 'cathedral.preferences',
  version: 1,
  schema,
};

export const DEFAULT_PREFERENCES = v.parse(schema, {});

/** How the app looks and sounds, on every screen. */
class Preferences {
  readonly systemIsDark = new MediaQuery('prefers-color-scheme: dark');
  readonly systemReducesMotion = new MediaQuery('prefers-reduced-motion: reduce');
  #kept = $state.raw<Kept<PreferenceValues>>();

  get values(): PreferenceValues {
    return this.#kept?.value ?? DEFAULT_PREFERENCES;
  }

  get theme(): 'light' | 'dark' {
    const { theme } = this.values;
    return theme === 'system' ? (this.systemIsDark.current ? 'dark' : 'light') : theme;
  }

  get reducedMotion(): boolean {
    return this.values.lessMotion || this.systemReducesMotion.current;
  }

  keepIn(storage: Storage): void {
    this.#kept = storage.keep(preferencesFormat, DEFAULT_PREFERENCES);
  }

  change(changes: Partial<PreferenceValues>): void {
    this.#kept?.update((values) => ({ ...values, ...changes }));
  }
}

export const preferences = new Preferences();
