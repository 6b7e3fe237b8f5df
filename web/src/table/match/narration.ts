/** A match in words, at this screen or online. */
import { leaderOf, opponentOf } from '../../core/core';
import { t } from '../../lib/messages/messages.svelte';
import type { Colour, Match } from '../../core/types';
import type { MatchView } from './matchView';

/** For a message about a player, whose verb differs for the reader, for a colour's name and for anyone else. */
export function subjectOf(game: MatchView, colour: Colour) {
  const name = game.nameOf(colour);
  const who = colour === game.you ? 'you' : name === t('common.colour', { colour }) ? 'side' : 'one';
  return { who, name };
}

export function resultOf(game: MatchView): string {
  const { result, rounds, position } = game.match;
  if (result) return result.winner ? t('match.winsMatch', subjectOf(game, result.winner)) : t('match.drawn');
  const leader = leaderOf(position.score);
  const round = rounds.length;
  return leader ? t('match.winsRound', { ...subjectOf(game, leader.colour), round }) : t('match.roundDrawn', { round });
}

/** How the round or the match came to its result. */
export function storyOf(game: MatchView): string {
  const { result, total, rounds, nextFirstMover } = game.match;
  if (result?.ending === 'score')
    return result.winner ? t('match.margin', { margin: result.margin }) : t('match.equalTotals');
  if (result?.ending === 'agreed') return t('match.byAgreement');
  if (result) return t(`match.lost.${result.ending}`, subjectOf(game, opponentOf(result.winner)));
  const leader = leaderOf(total);
  const standing = leader
    ? t('match.leads', { ...subjectOf(game, leader.colour), margin: leader.by })
    : t('match.level');
  return `${standing} ${t('match.buildsFirst', { colour: nextFirstMover, round: rounds.length + 1 })}`;
}

export const roundOf = ({ rounds, roundCount }: Match) =>
  roundCount > 1 ? t('match.roundOf', { round: rounds.length, rounds: roundCount }) : t('match.oneRound');

export const skipNotice = (game: MatchView, skipped: Colour) => t('match.skipped', subjectOf(game, skipped));

export function standingOf({ match: { phase, rounds, total } }: MatchView): string {
  if (phase === 'match-over' || !rounds.some(({ over }) => over)) return '';
  const leader = leaderOf(total);
  return leader ? t('match.standing', { colour: leader.colour, margin: leader.by }) : t('match.allSquare');
}
