/** A whole match as a link, which holds the moves themselves and so needs no server. */
import { opponentOf } from '../../core/core';
import { AGREED_DRAW, lostBy } from '../../core/result';
import { linkTo } from '../../lib/router/router.svelte';
import { COLOURS, type Attempt, type Colour, type Details, type MatchRecord } from '../../core/types';
import { t } from '../../lib/messages/messages.svelte';
import { faultInVersion, MAX_MOVES_LENGTH, VERSION } from './parameters';

/** A file may hold a name of any length, which would make the link too long to send. */
const MAX_DETAIL_LENGTH = 100;

export interface LinkedGame extends MatchRecord {
  /** The computer's colour, or null for two people. */
  computer: Colour | null;
}

const shortened = (detail = '') => [...detail].slice(0, MAX_DETAIL_LENGTH).join('');

export function reviewLink(game: LinkedGame, details?: Details): string {
  const { rules, start, first, rounds, earlyResult, computer } = game;
  const moves = rounds.map((turns) => turns.join(' ')).join(';');
  const loss = earlyResult?.winner ? earlyResult : null;
  return linkTo('review', {
    v: VERSION,
    rules,
    from: start,
    first: first === 'light' && !start ? first : null,
    moves,
    resigned: loss && opponentOf(loss.winner),
    by: loss?.ending === 'resigned' ? null : loss?.ending,
    draw: loss ? null : earlyResult?.ending,
    computer,
    dark: shortened(details?.players.dark),
    light: shortened(details?.players.light),
    date: shortened(details?.date),
  });
}

export function detailsOfLink(parameters: URLSearchParams): Details {
  const part = (name: string) => shortened(parameters.get(name) ?? '');
  return { players: { dark: part('dark'), light: part('light') }, date: part('date') };
}

/** Whether the moves follow the rules is for the core to say. */
export function gameOfLink(parameters: URLSearchParams): Attempt<LinkedGame> {
  const fault = faultInVersion(parameters);
  const moves = parameters.get('moves') ?? '';
  const colourOf = (key: string) => COLOURS.find((colour) => colour === parameters.get(key)) ?? null;
  const miscoloured = ['first', 'resigned', 'computer'].find((key) => colourOf(key) !== parameters.get(key));
  if (fault) return { error: fault };
  if (moves.length > MAX_MOVES_LENGTH) return { error: t('link.movesTooLong', { max: MAX_MOVES_LENGTH }) };
  if (miscoloured) return { error: t('link.badColour', { name: miscoloured }) };
  const by = parameters.get('by');
  if (by !== null && by !== 'time' && by !== 'forfeit') return { error: t('link.badEnding') };
  const rounds = moves.split(';').map((round) => round.split(' ').filter((turn) => turn !== ''));
  const rules = parameters.get('rules') ?? 'standard';
  const start = parameters.get('from');
  const first = colourOf('first') ?? undefined;
  const loser = colourOf('resigned');
  const draw = parameters.get('draw');
  if (draw !== null && (draw !== 'agreed' || loser)) return { error: t('link.badDraw') };
  const earlyResult = draw ? AGREED_DRAW : loser && lostBy(loser, by ?? 'resigned');
  return { value: { rules, start, first, rounds, earlyResult, computer: colourOf('computer') } };
}
