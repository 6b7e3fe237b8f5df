/** Words that the online screens share. */
import type { Core } from '../../core/core';
import type { Colour } from '../../core/types';
import { t } from '../../lib/messages/messages.svelte';
import type { WayBack } from '../../lib/router/wayBack';
import { isolated } from '../../lib/words';
import { briefClock, describeClock } from '../../model/clock';
import { describeHandicaps } from '../../model/ruleWords';
import type { Terms } from './net/protocol';
import type { Pace } from './pace';

/** For use in a list or a sentence. */
export const shownName = (name: string | null) => isolated(name || t('online.anonymous'));

/** A sentence for each handicap, as it is told to the player of that colour, or to a watcher. */
export function handicapsFor(core: Core, rules: string, you: Colour | null): string[] {
  const nameOf = (colour: Colour) => t(colour === you ? 'online.you' : 'online.opponent');
  return describeHandicaps(core, rules, you ? { dark: nameOf('dark'), light: nameOf('light') } : undefined);
}

/** "10+5", "3 days" or "No clock". */
export const briefPace = ({ clock, days }: Pace) => (days ? t('lobby.days', { days }) : briefClock(clock));

export function describePace({ clock, days }: Pace): string {
  if (days) return t('lobby.daysMeaning', { days });
  return clock ? describeClock(clock) : t('online.clock.endless');
}

/** For a game that was cancelled while a seat was free. */
export function withdrawnWords(terms: Terms | null): { title: string; text: string } {
  if (!terms?.opponent) return { title: t('online.withdrawn.title'), text: t('online.withdrawn.text') };
  return {
    title: t('lobby.challenge.closed'),
    text: t('lobby.challenge.closedText', { name: shownName(terms.opponent.name) }),
  };
}

export const toOnline = (): WayBack => ({ label: t('online.short'), href: '#online' });
