import { expect, test } from 'vitest';
import { catalogueOf } from '../../plugins/catalogues';
import { sure } from '../../src/core/core';
import {
  changesFromStandard,
  describeHandicaps,
  describeRules,
  handicapsOf,
  seatedAs,
  withHandicaps,
} from '../../src/model/ruleWords';
import { core, gameAfter } from '../support/core';

const TERMS = 'standard,head-start=dark:2,bonus=dark:1';

test('there are words for just the options and presets that the core has', () => {
  const { options, presets } = core.catalogue;
  const needed = [
    ...presets.map((preset) => `meaning.${preset}`),
    ...options.flatMap(({ name, values }) => [`title.${name}`, ...values.map((value) => `${name}.${value}`)]),
  ];
  const worded = Object.keys(catalogueOf('en')).flatMap((key) => /^ruleSet\.(.+\..+)/.exec(key)?.[1] ?? []);
  expect(worded.sort()).toEqual(needed.sort());
});

test('handicaps move to other rules, follow a person, and are no change of rules', () => {
  expect(withHandicaps(core, 'wood', handicapsOf(core, TERMS))).toBe('wood,head-start=dark:2,bonus=dark:1');
  expect(withHandicaps(core, TERMS, { headStart: { colour: 'dark', amount: 0 }, bonus: null })).toBe('standard');
  expect(seatedAs(core, TERMS, 'dark')).toBe(TERMS);
  expect(seatedAs(core, TERMS, 'light')).toBe('standard,head-start=light:2,bonus=light:1');
  expect(describeRules(TERMS)).toBe('Standard rules, with a handicap');
  expect(describeRules('wood,rounds=3')).toBe('Wood rules, with 1 change');
});

test('a handicap is told by name, or else by colour', () => {
  expect(describeHandicaps(core, 'head-start=dark:2,bonus=light:1', { dark: 'Zoë', light: '' })).toEqual([
    'Zoë: a head start of 2 extra buildings in each round.',
    'Light: a bonus of 1 point off the total.',
  ]);
  expect(changesFromStandard(core, 'rounds=1,bonus=dark:6')).toEqual([
    'Rounds in the match: 1.',
    'Dark: a bonus of 6 points off the total.',
  ]);
});

test('the core suggests help for whoever lost, in the colour that they play next', () => {
  const results = [{ rules: 'standard', colour: 'dark', margin: -40 } as const];
  const terms = sure(core.bridge.suggestTerms({ rules: 'standard', colour: 'light', results }));
  expect(terms.headStart?.colour).toBe('light');
  expect(terms.gap).toBeLessThan(-20);
  expect(handicapsOf(core, terms.rules)).toEqual({ headStart: terms.headStart, bonus: terms.bonus });
});

test('a match with handicaps and clocks is written as SGF and read back', () => {
  const game = { ...gameAfter(['g2,g3,f4,g4,h4,g5', 'a1', 'a3']), rules: TERMS };
  const details = {
    players: { dark: '', light: '' },
    date: '',
    clock: { seconds: 300, increment: 2.5 },
    timeLeft: [[300_000, null, 291_250]],
  };
  const sgf = sure(core.bridge.writeMatch(game, details));
  expect(sgf).toMatch(/TM\[300\]\s*OT\[2\.5 fischer\].*BL\[291\.25\]/s);
  expect(sure(core.bridge.viewRecord(sgf))).toMatchObject({ ...details, rules: TERMS });
  expect(sure(core.bridge.viewMatch(game))).toMatchObject({ total: { dark: -1, light: 0 }, bonus: { dark: 1 } });
});
