/** Words that the online screens share. */
import type { Core } from '../../core/core';
import type { Colour } from '../../core/types';
import { t } from '../../lib/messages/messages.svelte';
import type { WayBack } from '../../lib/router/wayBack';
import { isolated } from '../../lib/words';
import { describeHandicaps } from '../../model/ruleWords';

/** For use in a list or a sentence. */
export const shownName = (name: string | null) => isolated(name || t('online.anonymous'));

/** A sentence for each handicap, as it is told to the player of that colour, or to a watcher. */
export function handicapsFor(core: Core, rules: string, you: Colour | null): string[] {
  const nameOf = (colour: Colour) => t(colour === you ? 'online.you' : 'online.opponent');
  return describeHandicaps(core, rules, you ? { dark: nameOf('dark'), light: nameOf('light') } : undefined);
}

export const toOnline = (): WayBack => ({ label: t('online.short'), href: '#online' });
