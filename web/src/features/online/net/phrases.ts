import { t } from '../../../lib/messages/messages.svelte';
import type { Info } from './protocol';

/** What players can say to each other, by the server's keys. */
export const PHRASES = [
  'hello',
  'good-luck',
  'nice-move',
  'oops',
  'back-soon',
  'thanks',
  'good-game',
  'must-go',
] as const;

/** One that this page doesn't know keeps the server's English. Empty if the server doesn't offer it either. */
export function phraseInWords(offered: Info['phrases'], key: string): string {
  const known = PHRASES.find((phrase) => phrase === key);
  if (known) return t(`online.phrase.${known}`);
  return new Map(Object.entries(offered)).get(key) ?? '';
}
