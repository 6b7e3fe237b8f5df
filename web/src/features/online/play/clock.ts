/** The clocks between the server's reports. They are only for show: the server decides who has run out. */
import type { Colour } from '../../../core/types';
import type { Clocks } from '../net/protocol';

export type Reading = NonNullable<Clocks> & {
  /** When it arrived, by `Date.now`, which unlike `performance.now` goes on while the device sleeps. */
  at: number;
  /** When the link was lost. From then on the clocks run if the server does, and the page can't tell. */
  lostAt?: number;
};

export const readingOf = (clocks: Clocks): Reading | null => clocks && { ...clocks, at: Date.now() };

const sinceArrival = ({ at, lostAt }: Reading, now: number) => Math.max(0, (lostAt ?? now) - at);

/** Until the running clock starts to fall. */
export const delayLeft = (reading: Reading, now: number) => Math.max(0, reading.delay - sinceArrival(reading, now));

export function timeLeft(reading: Reading, colour: Colour, now: number): number {
  const spent = reading.running === colour ? Math.max(0, sinceArrival(reading, now) - reading.delay) : 0;
  return Math.max(0, reading[colour] - spent);
}
