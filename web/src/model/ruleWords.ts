/** Rule sets in plain words, and edits to them. The core says which options and presets there are. */
import { sure, type Core } from '../core/core';
import type { OptionName, OptionValues, Preset } from '../core/names';
import type { Attempt, ByColour, Colour, Handicap, Handicaps, RuleSet, RuleValues } from '../core/types';
import { t } from '../lib/messages/messages.svelte';

type Choice = { [Name in OptionName]: `${Name}.${OptionValues[Name]}` }[OptionName];

export const presetName = (preset: Preset) => t('ruleSet.preset', { preset });

export const presetMeaning = (preset: Preset) => t(`ruleSet.meaning.${preset}`);

/** The options in the core's order, with their words. */
export const optionsOf = ({ catalogue }: Core) =>
  catalogue.options.map(({ name, values }) => ({
    name,
    title: t(`ruleSet.title.${name}`),
    values: values.map((value) => {
      const choice = `${name}.${value}` as Choice;
      return { name: value, meaning: t(`ruleSet.${choice}`) };
    }),
  }));

export const valuesOf = ({ bridge }: Core, rules: string): RuleValues => sure(bridge.readRules(rules)).values;

export const textOf = (values: Record<keyof RuleValues, string>) =>
  Object.entries(values)
    .map(([option, value]) => `${option}=${value}`)
    .join(',');

export function handicapsOf({ bridge }: Core, rules: string): Handicaps {
  const { headStart, bonus } = sure(bridge.readRules(rules));
  return { headStart, bonus };
}

/** The same rules with other handicaps. An amount of 0 is none. */
export function withHandicaps({ bridge }: Core, rules: string, { headStart, bonus }: Handicaps): string {
  const value = (given: Handicap | null) => (given?.amount ? `${given.colour}:${given.amount}` : 'none');
  return sure(bridge.readRules(`${rules},head-start=${value(headStart)},bonus=${value(bonus)}`)).text;
}

export const withoutHandicaps = (rules: string) => rules.replace(/,(head-start|bonus)=[^,]*/g, '');

/**
 * Until colours are settled, a person's handicaps are written as Dark's. This gives the rules of a match in which that
 * person plays `colour`, and also takes such rules back again.
 */
export const seatedAs = ({ bridge }: Core, rules: string, colour: Colour): string =>
  colour === 'dark' ? rules : sure(bridge.swapColours(rules));

/** The core writes a rule set as its nearest preset, and then its changes. A handicap doesn't count as one. */
export function splitRules(rules: string): { preset: Preset; changeCount: number } {
  const [preset, ...changes] = withoutHandicaps(rules).split(',');
  return { preset: preset as Preset, changeCount: changes.length };
}

export function describeRules(rules: string): string {
  const { preset, changeCount } = splitRules(rules);
  return t('ruleSet.described', { preset, changes: changeCount, handicap: rules !== withoutHandicaps(rules) });
}

/** A sentence for each handicap. Its holder goes by their name, or else by their colour. */
export function describeHandicaps(core: Core, rules: string, names?: ByColour<string>): string[] {
  const { headStart, bonus } = handicapsOf(core, rules);
  const about = ({ colour, amount }: Handicap) => {
    const name = names?.[colour] ?? '';
    return { name: name === '' ? t('common.colour', { colour }) : name, count: amount };
  };
  return [
    ...(headStart ? [t('handicap.hasHeadStart', about(headStart))] : []),
    ...(bonus ? [t('handicap.hasBonus', about(bonus))] : []),
  ];
}

export function changesFromStandard(core: Core, rules: string): string[] {
  const standard = valuesOf(core, 'standard');
  const values = valuesOf(core, rules);
  const changes = optionsOf(core)
    .filter(({ name }) => values[name] !== standard[name])
    .map(({ name, title, values: choices }) => {
      const meaning = choices.find((choice) => choice.name === values[name])?.meaning ?? '';
      return t('ruleSet.change', { title, meaning: meaning.charAt(0).toLowerCase() + meaning.slice(1) });
    });
  if (values.rounds !== standard.rounds) changes.push(t('ruleSet.roundCount', { count: values.rounds }));
  return [...changes, ...describeHandicaps(core, rules)];
}

/** Why the core refuses a rule set, and the change that would mend it. */
export function refusalOf({ error, problem }: Attempt<RuleSet>) {
  if (error === undefined) return null;
  if (problem?.code !== 'unplayable-rules') return { text: error, mend: null };
  const { add_option: option, add_value: value } = problem.arguments;
  return { text: t('ruleSet.unplayable'), mend: { label: t('ruleSet.mend'), change: { [option]: value } } };
}
