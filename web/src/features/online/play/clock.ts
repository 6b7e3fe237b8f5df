/** The clocks between the server's reports. They are only for show: the server decides who has run out. */
import { t } from '../../../lib/messages/messages.svelte';
import { clockFace, lowTimeOf } from '../../../model/clock';
import type { Colour } from '../../../core/types';
import type { Clocks, Terms } from '../net/protocol';

export type Reading = NonNullable<Clocks> & {
  /** When it arrived, by `Date.now`, which unlike `performance.now` goes on while the device sleeps. */
  at: number;
  /** When the link was lost. From then on the clocks run if the server does, and the page can't tell. */
  lostAt?: number;
};

const HOUR_MS = 3_600_000;

export const readingOf = (clocks: Clocks): Reading | null => clocks && { ...clocks, at: Date.now() };

const sinceArrival = ({ at, lostAt }: Reading, now: number) => Math.max(0, (lostAt ?? now) - at);

/** Until the running clock starts to fall. */
export const delayLeft = (reading: Reading, now: number) => Math.max(0, reading.delay - sinceArrival(reading, now));

export function timeLeft(reading: Reading, colour: Colour, now: number): number {
  const spent = reading.running === colour ? Math.max(0, sinceArrival(reading, now) - reading.delay) : 0;
  return Math.max(0, reading[colour] - spent);
}

/** What is left of the time for a first move, or null if none is awaited. */
export function firstMoveLeft(reading: Reading, now: number): number | null {
  const left = reading.first_move ?? null;
  return left === null ? null : Math.max(0, left - sinceArrival(reading, now));
}

export const isLow = ({ clock }: Terms, left: number) => left < (clock ? lowTimeOf(clock) : HOUR_MS);

/** With days for each move, seconds count only in the last hour. It never shows more than there is. */
export function faceOf({ days }: Terms, left: number): string {
  const hours = Math.floor(left / HOUR_MS);
  if (!days || hours === 0) return clockFace(left);
  if (hours < 24) return t('online.clock.hours', { hours, minutes: Math.floor((left % HOUR_MS) / 60_000) });
  return t('online.clock.days', { days: Math.floor(hours / 24), hours: hours % 24 });
}
