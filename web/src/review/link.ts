/** A whole match as a link, which holds the moves themselves and so needs no server. */
import { linkTo } from '../app/router.svelte';
import { COLOURS, type Attempt, type MatchRecord } from '../core/types';

const VERSION = '1';
/** Twenty rounds take about half of this. */
const LONGEST_MOVES = 20_000;

export function reviewLink({ rules, start, rounds, resigned }: MatchRecord): string {
  const moves = rounds.map((turns) => turns.join(' ')).join(';');
  return linkTo('review', { v: VERSION, rules, from: start, moves, resigned });
}

/** Whether the moves follow the rules is for the core to say. */
export function recordOfLink(parameters: URLSearchParams): Attempt<MatchRecord> {
  const version = parameters.get('v');
  const moves = parameters.get('moves') ?? '';
  const resigner = parameters.get('resigned');
  const resigned = COLOURS.find((colour) => colour === resigner) ?? null;
  if (version === null) return { error: 'it has no version (v=1), so it may have been cut short' };
  if (version !== VERSION) return { error: 'it was made by another version of Cathedral; reload to get the latest' };
  if (moves.length > LONGEST_MOVES) return { error: `its moves are longer than ${LONGEST_MOVES} characters` };
  if (resigner !== resigned) return { error: '“resigned” must be dark or light' };
  const rounds = moves.split(';').map((round) => round.split(' ').filter((turn) => turn !== ''));
  return { value: { rules: parameters.get('rules') ?? 'standard', start: parameters.get('from'), rounds, resigned } };
}
