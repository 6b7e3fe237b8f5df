import { afterEach, expect, test } from 'vitest';
import type { Motif, MoveReason, Piece } from '../../src/core/types';
import { cellsOf } from '../../src/lib/cells';
import { LANGUAGES } from '../../src/lib/messages/languages';
import { loadLanguage } from '../../src/lib/messages/messages.svelte';
import { reasonInWords } from '../../src/table/why/reasons';
import { caught, cppFile } from '../support/cpp';

const MOTIFS = caught(cppFile('src/engine/reasons/reason.cpp'), /(?<!#include )"([a-z-]+)"/g) as Motif[];

const piece = (owner: Piece['owner'], kind: Piece['kind'], move: string) => ({
  owner,
  kind,
  move,
  cells: cellsOf(move),
});

const reasonFor = (motif: Motif): MoveReason => ({
  motif,
  building: piece('light', 'tower', 'f5,g5,e6,f6,e7'),
  step: 1,
  captured: [piece('dark', 'academy', 'b1,a2,b2,b3,c3')],
  ground: [],
  kind: 'castle',
  count: 24,
  countIfBetter: 2,
  corner: cellsOf('c9,b10'),
});

afterEach(() => loadLanguage('en'));

test.each(LANGUAGES)('each of the core’s motifs has a sentence of its own in %s', async (language) => {
  await loadLanguage(language);
  const sentences = MOTIFS.map((motif) => reasonInWords(reasonFor(motif), { mover: 'dark', you: null }));
  expect(MOTIFS).toContain('poor-packing');
  expect(new Set(sentences).size).toBe(MOTIFS.length);
  expect(sentences.filter((sentence) => /undefined|NaN|[{}]|[^.?]$/.test(sentence))).toEqual([]);
});

test('the person’s own pieces are "yours"', async () => {
  const words = (you: 'dark' | null) => reasonInWords(reasonFor('capture-allowed'), { mover: 'dark', you });
  expect(words('dark')).toBe(
    'This lets Light build the tower at f6, which captures your academy and claims 24 squares.',
  );
  expect(words(null)).toContain("captures Dark's academy");
  await loadLanguage('ru');
  expect(words('dark')).toBe('Теперь светлые могут построить башню на f6, захватить вашу академию и занять 24 клетки.');
});
