/** Words that the online screens share. */
import type { WayBack } from '../../lib/router/wayBack';
import { counted } from '../../lib/words';
import type { TimeControl } from './net/protocol';

export const NAMELESS = 'Anonymous';

/** "10+5", as minutes for each round and seconds for each move. */
export function briefClock(clock: TimeControl): string {
  if (!clock) return 'No clock';
  return `${clock.seconds % 60 === 0 ? clock.seconds / 60 : `${clock.seconds}s`}+${clock.increment}`;
}

export function describeClock(clock: TimeControl): string {
  if (!clock) return 'No clock: the game can last for days';
  const { seconds, increment } = clock;
  const time = seconds % 60 === 0 ? counted(seconds / 60, 'minute') : counted(seconds, 'second');
  return `${time} each for a round${increment > 0 ? `, plus ${counted(increment, 'second')} a move` : ''}`;
}

export const TO_ONLINE: WayBack = { label: 'Online', href: '#online' };
