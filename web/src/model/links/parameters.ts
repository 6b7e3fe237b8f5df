/** What the links that hold a position or a game have in common. */
import { sure, type Core } from '../../core/core';
import type { Attempt, Position } from '../../core/types';
import { t } from '../../lib/messages/messages.svelte';

export const VERSION = 1;
/** In characters, for the moves in any link. Twenty rounds take about half of this. */
export const MAX_MOVES_LENGTH = 20_000;
const MAX_QUOTE_LENGTH = 32;

/** A user's text for an error message. */
export const quoted = (text: string) =>
  t('link.quoted', { text: text.slice(0, MAX_QUOTE_LENGTH) + (text.length > MAX_QUOTE_LENGTH ? '…' : '') });

export const freshRound = ({ bridge }: Core, rules: string): Position =>
  sure(bridge.viewMatch({ rules, rounds: [[]], earlyResult: null })).position;

/** `from`, unless the position is where a link without it starts. */
export const fromOf = (core: Core, { key }: Position) =>
  key.text === freshRound(core, key.rules).key.text ? null : key.text;

export function faultInVersion(parameters: URLSearchParams): string | null {
  const version = parameters.get('v');
  if (version === null) return t('link.noVersion', { version: VERSION });
  if (Number(version) > VERSION) return t('link.newer');
  return version === String(VERSION) ? null : t('link.unknownVersion', { text: quoted(version) });
}

/** What is wrong with the version, or with the names of the parts. */
export function faultIn(parameters: URLSearchParams, known: readonly string[]): string | null {
  const names = [...parameters.keys()];
  if (names.length === 0) return null;
  const fault = faultInVersion(parameters);
  if (fault) return fault;
  const stranger = names.find((name) => !known.includes(name));
  if (stranger !== undefined) return t('link.stranger', { text: quoted(stranger), names: known.join(', ') });
  const repeated = known.find((name) => parameters.getAll(name).length > 1);
  return repeated ? t('link.repeated', { text: quoted(repeated) }) : null;
}

/** Checks the version and the names of the parts, and reads `rules` and `from`. */
export function startOfLink(core: Core, parameters: URLSearchParams, ownParts: readonly string[]): Attempt<Position> {
  const fault = faultIn(parameters, ['v', 'rules', 'from', ...ownParts]);
  if (fault) return { error: fault };
  const rules = core.bridge.readRules(parameters.get('rules') ?? 'standard');
  if (rules.error !== undefined) return rules;
  const text = parameters.get('from');
  if (text === null) return { value: freshRound(core, rules.value.text) };
  return core.bridge.viewPosition({ rules: rules.value.text, text });
}
