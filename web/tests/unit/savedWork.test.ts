import { expect, test } from 'vitest';
import { WorkSession, type SavedWork } from '../../src/model/work/savedWork';
import { browser } from '../support/storage';

const EMPTY = '#analysis?v=1&rules=standard';
const linkOf = (moves: string, at = 1) => `${EMPTY}&moves=${moves}&at=${at}`;
const linksIn = ({ all }: SavedWork) => all.map(({ link }) => link).sort();
const source = { sgf: '(;C[a record])', round: 0 };

test('looking keeps nothing, and a visit’s changes are one piece of work', () => {
  const { work } = browser().openTab();
  const session = new WorkSession(work, linkOf('a'));
  expect([session.keep(linkOf('a', 0)), work.all]).toEqual([false, []]);
  for (const moves of ['a+b', 'a+b+c']) session.keep(linkOf(moves));
  expect(linksIn(work)).toEqual([linkOf('a+b+c')]);
  session.keep(linkOf('a'));
  session.keep(EMPTY, true);
  expect(work.all).toEqual([]);
});

test('work is offered where it began and on an empty board, and its own link goes on with it', () => {
  const { openTab } = browser();
  new WorkSession(openTab().work, linkOf('a'), source).keep(linkOf('a+b'));
  const { work } = openTab();
  const offers = [linkOf('a', 0), EMPTY, linkOf('z'), '#editor?v=1'].map(
    (link) => new WorkSession(work, link).offer?.link,
  );
  expect(offers).toEqual([linkOf('a+b'), linkOf('a+b'), undefined, undefined]);

  const resumed = new WorkSession(work, linkOf('a+b', 2));
  expect([resumed.offer, resumed.source]).toEqual([null, source]);
  resumed.keep(linkOf('a+b+c'));
  expect(linksIn(work)).toEqual([linkOf('a+b+c')]);
});

test('starting afresh, or a second tab, writes over nothing', () => {
  const { openTab } = browser();
  const { work } = openTab();
  new WorkSession(work, EMPTY).keep(linkOf('a'));
  const [first, second] = [new WorkSession(work, linkOf('a')), new WorkSession(openTab().work, linkOf('a'))];
  first.keep(linkOf('a+b'));
  second.keep(linkOf('a+c'));
  for (const link of [EMPTY, linkOf('d')]) first.keep(link);
  expect(linksIn(openTab().work)).toEqual([linkOf('a+b'), linkOf('a+c'), linkOf('d')]);
});

test('another tab finds a link’s record, and large records push out only older ones', () => {
  const { openTab } = browser();
  const [{ sources }, other] = [openTab(), openTab().sources];
  sources.note(linkOf('a'), source);
  sources.note(EMPTY, source);
  expect([other.find(linkOf('a', 0)), other.find(EMPTY)]).toEqual([source, null]);
  const large = { sgf: 'x'.repeat(300_000), round: 0 };
  sources.note(linkOf('b'), large);
  expect([other.find(linkOf('a')), other.find(linkOf('b'))]).toEqual([null, large]);
});
