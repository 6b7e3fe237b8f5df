/** Time controls, at one screen and online. */
import * as v from 'valibot';
import { clamp } from '../lib/cells';
import { t } from '../lib/messages/messages.svelte';

const seconds = (min: number, max: number) => v.pipe(v.number(), v.integer(), v.minValue(min), v.maxValue(max));

/** The server's limits. */
export const MAX_SECONDS = 86_400;
export const MAX_INCREMENT = 3600;

/** Each player's time for a round, and what a move adds to it. */
export const timeControlSchema = v.object({ seconds: seconds(1, MAX_SECONDS), increment: seconds(0, MAX_INCREMENT) });

export type TimeControl = v.InferOutput<typeof timeControlSchema>;

export const USUAL_CLOCKS: readonly TimeControl[] = [
  { seconds: 180, increment: 2 },
  { seconds: 300, increment: 3 },
  { seconds: 600, increment: 5 },
  { seconds: 1200, increment: 10 },
];

/** "10+5", as minutes for each round and seconds for each move. */
export function briefClock(clock: TimeControl | null): string {
  if (!clock) return t('clock.absent');
  return clock.seconds % 60 === 0 ? `${clock.seconds / 60}+${clock.increment}` : t('clock.seconds', clock);
}

export function describeClock({ seconds, increment }: TimeControl): string {
  const inMinutes = seconds % 60 === 0;
  return t('clock.meaning', { inMinutes, time: inMinutes ? seconds / 60 : seconds, increment });
}

/** A tenth of the round's time, but between 10 seconds and a minute. */
export const lowTimeOf = ({ seconds }: TimeControl) => clamp(seconds / 10, 10, 60) * 1000;

/** 1:02:03, 2:03, or 0:09.4 for the last ten seconds. It never shows more than there is. */
export function clockFace(milliseconds: number): string {
  const seconds = Math.floor(milliseconds / 1000);
  const two = (count: number) => String(count).padStart(2, '0');
  const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
  if (hours > 0) return `${hours}:${two(minutes)}:${two(seconds % 60)}`;
  const tenths = seconds < 10 ? `.${Math.floor(milliseconds / 100) % 10}` : '';
  return `${minutes}:${two(seconds % 60)}${tenths}`;
}
