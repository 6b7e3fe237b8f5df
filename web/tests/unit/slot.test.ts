import * as v from 'valibot';
import { expect, test } from 'vitest';
import { Slot, type Format } from '../../src/lib/storage/slot';

const COUNT: Format<number> = { key: 'count', version: 1, schema: v.number() };

/** Version 1 was a string of tally marks, and version 2 an object. */
const THIRD: Format<number> = {
  ...COUNT,
  version: 3,
  upgrades: {
    1: (data) => ({ count: v.parse(v.string(), data).length }),
    2: (data) => v.parse(v.object({ count: v.unknown() }), data).count,
  },
};

function slotOver(contents: Record<string, string>, { full = false, format = COUNT } = {}) {
  const items = new Map(Object.entries(contents));
  const warnings: string[] = [];
  const store = {
    getItem: (key: string) => items.get(key) ?? null,
    removeItem: (key: string) => void items.delete(key),
    setItem(key: string, text: string) {
      if (full && !items.has(key)) throw new DOMException('Full', 'QuotaExceededError');
      items.set(key, text);
    },
  };
  const slot = new Slot(
    format,
    () => store,
    (warning) => warnings.push(warning),
  );
  return { slot, items, warnings };
}

test('a value comes back, stored with its version', () => {
  const { slot, items, warnings } = slotOver({});
  expect(slot.load()).toBeUndefined();
  slot.save(5);
  expect(items.get('count')).toBe('{"version":1,"data":5}');
  expect(slot.load()).toBe(5);
  expect(warnings).toEqual([]);
});

test.each(['', '{"version":1,', 'null', '5', '{"version":1,"data":"five"}', '{"version":0,"data":5}'])(
  'the damaged text %j is kept beside an earlier one',
  (damaged) => {
    const { slot, items, warnings } = slotOver({ count: damaged, 'count.damaged.1': 'earlier' });
    expect(slot.load()).toBeUndefined();
    slot.save(5);
    expect([items.get('count.damaged.1'), items.get('count.damaged.2'), slot.load()]).toEqual(['earlier', damaged, 5]);
    expect(warnings).toHaveLength(1);
  },
);

test('damaged text that cannot be copied is not written over', () => {
  const { slot, items, warnings } = slotOver({ count: '{' }, { full: true });
  slot.save(5);
  expect(items.get('count')).toBe('{');
  expect(warnings[0]).toMatch('no room for a copy');
});

test('what a newer version writes after loading is not written over', () => {
  const { slot, items } = slotOver({});
  slot.load();
  items.set('count', '{"version":2}');
  slot.save(5);
  expect(items.get('count')).toBe('{"version":2}');
});

test.each(['{"version":1,"data":"|||"}', '{"version":2,"data":{"count":3}}', '{"version":3,"data":3}'])(
  '%s is upgraded as it is read, and rewritten only when it is saved',
  (text) => {
    const { slot, items, warnings } = slotOver({ count: text }, { format: THIRD });
    expect([slot.load(), slot.changedElsewhere, items.get('count')]).toEqual([3, false, text]);
    slot.save(4);
    expect([...items]).toEqual([['count', '{"version":3,"data":4}']]);
    expect(warnings).toEqual([]);
  },
);

test.each(['{"version":1,"data":3}', '{"version":2,"data":{"count":"three"}}', '{"version":1.5,"data":"|"}'])(
  'the older text %s, which no step can upgrade, is set aside unchanged',
  (text) => {
    const { slot, items } = slotOver({ count: text }, { format: THIRD });
    expect(slot.load()).toBeUndefined();
    expect([...items]).toEqual([['count.damaged.1', text]]);
  },
);
