import { execFileSync } from 'node:child_process';
import { expect, test } from 'vitest';
import { sure } from '../../src/core/core';
import { core, gameAfter, matchOf } from '../support/core';
import { PROGRAM } from '../support/program';
import { CAPTURE_ROUND } from '../support/rounds';

test.each([1, 3, 5])('level %i plays the same moves in WebAssembly as in the program', (level) => {
  const positions = [1, 4, 9, 15].map((turns) => CAPTURE_ROUND.slice(0, turns));
  for (const moves of positions) {
    const { position, turns } = matchOf(gameAfter(moves));
    const commands = [...turns.map(({ mover, turn }) => `play ${mover} ${turn}`), `genmove ${position.toMove}`];
    const flags = ['gtp', '--level', String(level), '--seed', '5'];
    const replies = execFileSync(PROGRAM, flags, { input: `${commands.join('\n')}\n`, encoding: 'utf8' });
    const move = sure(core.bridge.chooseMove({ position: position.key, lead: null, level, seed: 5 }));
    expect(replies.trim().split('\n').at(-1)).toBe(`= ${move}`);
  }
});
