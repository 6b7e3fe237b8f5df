import { locale, t } from '../../../lib/messages/messages.svelte';
import { briefClock } from '../../../model/clock';
import { describeRules } from '../../../model/ruleWords';
import type { ListedGame } from '../net/protocol';

/** Of the server's Unix seconds. */
export const dayOf = (seconds: number) => new Date(seconds * 1000).toLocaleDateString(locale(), { dateStyle: 'medium' });

/** "10+5 · Rated · Tournament" */
export function termsOf({ clock, days, rated, rules, tournament }: ListedGame): string {
  return [
    days ? t('player.game.days', { days }) : briefClock(clock),
    t('player.game.rated', { rated }),
    ...(rules === 'standard' ? [] : [describeRules(rules)]),
    ...(tournament ? [t('player.game.tournament')] : []),
  ].join(' · ');
}
