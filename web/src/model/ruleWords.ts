/** Rule sets in plain words, and edits to them. The options and their meanings come from the core. */
import { sure, type Core } from '../core/core';
import { capitalised, counted } from '../lib/words';

export type RuleValues = Record<string, string>;

export const valuesOf = ({ bridge }: Core, rules: string): RuleValues => sure(bridge.readRules(rules)).values;

export const textOf = (values: RuleValues) =>
  Object.entries(values)
    .map(([option, value]) => `${option}=${value}`)
    .join(',');

/** The core writes a rule set as its nearest preset, and then its changes. */
export function splitRules(rules: string): { preset: string; changeCount: number } {
  const [preset = '', ...changes] = rules.split(',');
  return { preset, changeCount: changes.length };
}

export function describeRules(rules: string): string {
  const { preset, changeCount } = splitRules(rules);
  return `${capitalised(preset)} rules${changeCount > 0 ? `, with ${counted(changeCount, 'change')}` : ''}`;
}

export function changesFromStandard(core: Core, rules: string): string[] {
  const standard = valuesOf(core, 'standard');
  const values = valuesOf(core, rules);
  const changes = core.catalogue.options
    .filter(({ name }) => values[name] !== standard[name])
    .map(({ name, title, values: choices }) => {
      const meaning = choices.find((choice) => choice.name === values[name])?.meaning ?? '';
      return `${title}: ${meaning.charAt(0).toLowerCase()}${meaning.slice(1)}.`;
    });
  return values.rounds === standard.rounds ? changes : [...changes, `Rounds in the match: ${values.rounds}.`];
}

/** Splits the core's refusal of a rule set, "a=b can …; add c=d", into a sentence and the change that mends it. */
export function readRefusal(message: string): { problem: string; mend: RuleValues | null } {
  const [, problem, option, value] = /^\S+=\S+ (.+); add (\S+)=(\S+)$/.exec(message) ?? [];
  if (!problem || !option || !value) return { problem: message, mend: null };
  return { problem: `These rules ${problem}.`, mend: { [option]: value } };
}
