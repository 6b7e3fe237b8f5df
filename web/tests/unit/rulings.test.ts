import { afterEach, expect, test } from 'vitest';
import type { Kind } from '../../src/core/names';
import { problemInWords } from '../../src/core/problems';
import { areaInWords } from '../../src/core/rulings';
import type { Area } from '../../src/core/types';
import { cellsOf } from '../../src/lib/cells';
import { loadLanguage } from '../../src/lib/messages/messages.svelte';

afterEach(() => loadLanguage('en'));

const area = (verdict: Area['verdict'], size: number, ...kinds: Kind[]) =>
  areaInWords({
    verdict,
    size,
    colour: 'dark',
    cells: cellsOf('a1'),
    foreign: kinds.map((kind) => ({ kind, owner: 'light', move: 'b2', cells: cellsOf('b2') })),
  });

test.each([
  ['en', "captures Light's tower", "both of Light's stables", 'no inn is left'],
  ['de', 'schlägt den Turm von Hell', 'beide Ställe von Hell', 'hat kein Gasthaus mehr'],
  ['fr', 'capture la tour de Clair', 'les deux écuries de Clair', 'n’a plus d’auberge'],
  ['es', 'captura la torre de Claro', 'los dos establos de Claro', 'no le queda ninguna posada'],
  ['ru', 'захватывают башню светлых', 'обе конюшни светлых', 'больше нет трактира'],
] as const)('in %s a piece takes the case and the gender of its sentence', async (language, one, twins, none) => {
  await loadLanguage(language);
  expect(area('captured', 9, 'tower')).toContain(one);
  expect(area('two-foreign', 9, 'stable', 'stable')).toContain(twins);
  expect(problemInWords({ code: 'not-in-supply', arguments: { kind: 'inn', colour: 'dark' } })).toContain(none);
});

test('Russian counts squares in three forms', async () => {
  await loadLanguage('ru');
  const counted = [1, 3, 11, 21].map((size) => /\d+ \S+/.exec(area('claimed', size))?.[0]);
  expect(counted).toEqual(['1 клетку', '3 клетки', '11 клеток', '21 клетку']);
});
