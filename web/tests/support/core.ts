import { readFile } from 'node:fs/promises';
import { startCore, sure } from '../../src/core/core';
import type { Kind } from '../../src/core/names';
import type { Colour } from '../../src/core/types';
import type { Cell } from '../../src/lib/cells';
import { newGame, type SavedGame } from '../../src/model/games/savedGame';

const wasm = await readFile(new URL('../../wasm/cathedral.wasm', import.meta.url));

export const book = await readFile(new URL('../../wasm/book.bin', import.meta.url));

/** The same module that the page loads. */
export const core = await startCore(await WebAssembly.compile(wasm));

export const shapesOf = (colour: Colour) => Object.entries(core.catalogue.shapes[colour]) as [Kind, Cell[][]][];

/** Two people under the standard rules, unless changed. */
export function gameAfter(moves: string[], changes: Partial<SavedGame> = {}): SavedGame {
  return newGame({ level: 2, rules: 'standard', previews: true, id: 7, rounds: [moves], ...changes });
}

export const matchOf = (game: SavedGame) => sure(core.bridge.viewMatch(game));

export function outcomeOf(game: SavedGame, move: string) {
  return sure(core.bridge.previewTurn(matchOf(game).position.key, move));
}

export function sensibleMove(game: SavedGame): string {
  const { position, lead } = matchOf(game);
  return sure(core.bridge.chooseMove({ position: position.key, lead, level: 3, seed: 1 }));
}
