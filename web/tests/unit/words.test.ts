import { expect, test } from 'vitest';
import { cellsOf } from '../../src/lib/cells';
import { briefly, namedApart } from '../../src/lib/words';

const inn = (move: string) => ({ kind: 'inn', move, cells: cellsOf(move.split('/')[0]!) });

test('placements that turn about one square get different names, and the others keep their brief ones', () => {
  const turned = ['d5,e5,e6', 'e5,f5,e6', 'e4,d5,e5', 'e4,e5,f5'].map(inn);
  expect(new Set(turned.map(briefly))).toEqual(new Set(['inn e5']));
  expect(namedApart([turned[0]!, turned[1]!, inn('a1,b1,b2')])).toEqual(['inn e5–d5', 'inn e5–f5', 'inn b1']);
  expect(new Set(namedApart(turned.slice(0, 3))).size).toBe(3);
});

test('the same placement is told apart by what it leaves standing', () => {
  expect(namedApart(['a6,b6,b7', 'a6,b6,b7/g2'].map(inn))).toEqual(['inn b6', 'inn b6, leaving g2']);
});
