/** The clocks between the server's reports. They are only for show: the server decides who has run out. */
import type { Colour } from '../../../core/types';
import { clamp } from '../../../lib/cells';
import type { Clocks, TimeControl } from '../net/protocol';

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

/** A tenth of the round's time, but between 10 seconds and a minute. */
export const lowTimeOf = ({ seconds }: NonNullable<TimeControl>) => clamp(seconds / 10, 10, 60) * 1000;

/** 1:02:03, 2:03, or 0:09.4 for the last ten seconds. It never shows more than there is. */
export function clockFace(milliseconds: number): string {
  const seconds = Math.floor(milliseconds / 1000);
  const two = (count: number) => String(count).padStart(2, '0');
  const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
  if (hours > 0) return `${hours}:${two(minutes)}:${two(seconds % 60)}`;
  const tenths = seconds < 10 ? `.${Math.floor(milliseconds / 100) % 10}` : '';
  return `${minutes}:${two(seconds % 60)}${tenths}`;
}
