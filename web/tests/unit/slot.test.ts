import * as v from 'valibot';
import { expect, test } from 'vitest';
import { Slot } from '../../src/lib/storage/slot';

function slotOver(contents: Record<string, string>, { full = false } = {}) {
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
  const format = { key: 'count', version: 1, title: 'count', schema: v.number() };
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
