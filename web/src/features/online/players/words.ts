import { locale, t } from '../../../lib/messages/messages.svelte';
import { describeRules } from '../../../model/ruleWords';
import type { ListedGame } from '../net/protocol';
import { briefPace } from '../words';

/** Of the server's Unix seconds. */
export const dayOf = (seconds: number) =>
  new Date(seconds * 1000).toLocaleDateString(locale(), { dateStyle: 'medium' });

/** "10+5 · Rated · Tournament" */
export function termsOf({ clock, days, rated, rules, tournament }: ListedGame): string {
  return [
    briefPace({ clock, days }),
    t(rated ? 'lobby.rated' : 'lobby.unrated'),
    ...(rules === 'standard' ? [] : [describeRules(rules)]),
    ...(tournament ? [t('player.game.tournament')] : []),
  ].join(' · ');
}
