/** A tournament's facts in words. The server has decided all of them. */
import type { Core } from '../../../core/core';
import type { Colour } from '../../../core/types';
import { locale, t } from '../../../lib/messages/messages.svelte';
import type { WayBack } from '../../../lib/router/wayBack';
import { briefClock, type TimeControl } from '../../../model/clock';
import { clubLink } from '../../../model/links/club';
import { describeRules, valuesOf } from '../../../model/ruleWords';
import type { Pairing, TournamentState, TournamentHead } from '../net/protocol';
import { shownName } from '../words';

export const toTournaments = (): WayBack => ({ label: t('tournament.title'), href: clubLink('tournaments') });

export const stageOf = ({ status, round, rounds }: TournamentHead) =>
  status === 'playing' ? t('tournament.status.playing', { round, rounds }) : t(`tournament.status.${status}`);

/** While there are too few entrants for the rounds that were asked for, their number explains it. */
function roundsOf({ rounds: count, entrants }: TournamentHead): string {
  const rounds = t('tournament.rounds', { count });
  const allMeet = entrants > 1 && count >= entrants - 1 + (entrants % 2);
  return allMeet ? t('tournament.roundsWith', { rounds, count: entrants }) : rounds;
}

export function termsOf(head: TournamentHead): string {
  const { system, rounds, status, clock, rules, rated } = head;
  return [
    t(`tournament.system.${system}`),
    ...(status === 'open' && rounds > 0 ? [roundsOf(head)] : []),
    briefClock(clock),
    ...(rules === 'standard' ? [] : [describeRules(rules)]),
    t('tournament.rated', { rated }),
  ].join(' · ');
}

export const hasRoundsLeft = ({ status, round, rounds, closing }: TournamentState) =>
  status === 'open' || (status === 'playing' && round < rounds && !closing);

/** `rounds` counts on those who are present. One more can add rounds to a round robin, and a break may be held for that. */
export function takesEntries(tournament: TournamentState): boolean {
  const { status, closing, system, next_round_in: wait } = tournament;
  const couldGrow = system === 'round-robin' || wait !== null;
  return hasRoundsLeft(tournament) || (status === 'playing' && !closing && couldGrow);
}

export const nameIn = ({ standings }: TournamentState, id: string | null) =>
  shownName(standings.find(({ player }) => player.id === id)?.player.name ?? null);

/** 2½, as on a club's notice board. */
export function inHalves(points: number): string {
  const whole = Math.floor(points);
  return whole === points ? String(points) : `${whole || ''}½`;
}

export const inFigures = (value: number) => value.toLocaleString(locale()).replace('-', '−');

/** What that side got from a game. Null while it is being played, and for a bye. */
export function pointsFor({ result }: Pairing, colour: Colour): number | null {
  if (result === null || result === 'bye') return null;
  return result === 'draw' ? 0.5 : Number(result === colour);
}

/** Why a result is not simply that of a game played out. */
export const noteOn = ({ corrected, forfeit }: Pairing) =>
  corrected ? t('tournament.board.corrected') : forfeit ? t('tournament.board.forfeit') : null;

export const gameRounds = (core: Core, rules: string) => Number(valuesOf(core, rules).rounds);

/** A player's buildings, and so about their moves in a round. */
const MOVES = 14;

/** How long a game lasts if both players use all their time. */
export const gameSeconds = (core: Core, rules: string, { seconds, increment }: TimeControl) =>
  gameRounds(core, rules) * 2 * (seconds + MOVES * increment);

/** Rounded up to five minutes. */
export function roughly(seconds: number): string {
  const minutes = Math.ceil(seconds / 300) * 5;
  const part = (unit: string, count: number) =>
    count > 0 ? [count.toLocaleString(locale(), { style: 'unit', unit })] : [];
  return [...part('hour', Math.floor(minutes / 60)), ...part('minute', minutes % 60)].join(' ');
}
