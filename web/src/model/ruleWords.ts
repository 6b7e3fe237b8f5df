/** Rule sets in plain words, and edits to them. The core says which options and presets there are. */
import { sure, type Core } from '../core/core';
import type { OptionName, OptionValue, OptionValues, Preset } from '../core/names';
import type { Attempt, RuleSet, RuleValues } from '../core/types';
import { capitalised, counted } from '../lib/words';

export const OPTION_WORDS: { [Name in OptionName]: { title: string; meanings: Record<OptionValues[Name], string> } } = {
  'cathedral-start': {
    title: 'How the cathedral arrives',
    meanings: {
      placed: 'The second mover places it before anyone builds',
      centre: 'It stands in the centre from the start',
      none: 'There is no cathedral',
      delayed: 'The second mover places it after the first building',
    },
  },
  'cathedral-role': {
    title: 'What the cathedral does',
    meanings: {
      capturable: 'It is no boundary, and it can be captured',
      both: 'It is a boundary for either player, and it can be captured',
      wall: 'It is a boundary for either player, and it never falls',
    },
  },
  'city-wall': {
    title: 'The city wall',
    meanings: { encloses: 'It helps to enclose an area', open: 'An area that reaches it is never claimed' },
  },
  'own-inside': {
    title: 'Your own building alone inside an area',
    meanings: { allowed: "It doesn't hinder your claim", blocks: 'It stops you from claiming an otherwise empty area' },
  },
  'largest-area': {
    title: 'The largest area',
    meanings: { claimable: 'It can be claimed like any other', safe: 'It is never claimed' },
  },
  'first-claim': {
    title: 'Claiming with a first building',
    meanings: {
      none: "Nobody's first building claims anything",
      'first-player': "The first mover's first building may claim",
    },
  },
  captures: {
    title: 'Captures',
    meanings: {
      automatic: 'They happen by themselves',
      declared: 'You take each piece yourself, or it stays for the round',
    },
  },
  blocked: {
    title: "A player who can't move",
    meanings: { resumes: 'Is skipped, and plays again if a building fits later', out: 'Has finished the round' },
  },
  scoring: {
    title: 'Points against you',
    meanings: { squares: 'One for each square of your unbuilt buildings', pieces: 'One for each unbuilt building' },
  },
};

export const PRESET_MEANINGS: Record<Preset, string> = {
  standard: 'The usual game',
  tabletop: 'As at a real table, where a capture can be forgotten',
  balanced: "Tom Lehmann and Don Woods's opening, meant to lessen the first mover's edge",
  wood: 'The rules that circulate for the Cathedral Wood travel set',
};

/** The options in the core's order, with their words. */
export const optionsOf = ({ catalogue }: Core) =>
  catalogue.options.map(({ name, values }) => {
    const { title, meanings }: { title: string; meanings: Partial<Record<OptionValue, string>> } = OPTION_WORDS[name];
    return { name, title, values: values.map((value) => ({ name: value, meaning: meanings[value] ?? value })) };
  });

export const valuesOf = ({ bridge }: Core, rules: string): RuleValues => sure(bridge.readRules(rules)).values;

export const textOf = (values: Record<keyof RuleValues, string>) =>
  Object.entries(values)
    .map(([option, value]) => `${option}=${value}`)
    .join(',');

/** The core writes a rule set as its nearest preset, and then its changes. */
export function splitRules(rules: string): { preset: Preset; changeCount: number } {
  const [preset, ...changes] = rules.split(',');
  return { preset: preset as Preset, changeCount: changes.length };
}

export function describeRules(rules: string): string {
  const { preset, changeCount } = splitRules(rules);
  return `${capitalised(preset)} rules${changeCount > 0 ? `, with ${counted(changeCount, 'change')}` : ''}`;
}

export function changesFromStandard(core: Core, rules: string): string[] {
  const standard = valuesOf(core, 'standard');
  const values = valuesOf(core, rules);
  const changes = optionsOf(core)
    .filter(({ name }) => values[name] !== standard[name])
    .map(({ name, title, values: choices }) => {
      const meaning = choices.find((choice) => choice.name === values[name])?.meaning ?? '';
      return `${title}: ${meaning.charAt(0).toLowerCase()}${meaning.slice(1)}.`;
    });
  return values.rounds === standard.rounds ? changes : [...changes, `Rounds in the match: ${values.rounds}.`];
}

/** Why the core refuses a rule set, and the change that would mend it. */
export function refusalOf({ error, problem }: Attempt<RuleSet>) {
  if (error === undefined) return null;
  if (problem?.code !== 'unplayable-rules') return { text: error, mend: null };
  const { add_option: option, add_value: value } = problem.arguments;
  return {
    text: 'These rules can hand the first mover the whole city at once.',
    mend: { label: `Make ${OPTION_WORDS[option].title.toLowerCase()} ${value}`, change: { [option]: value } },
  };
}
