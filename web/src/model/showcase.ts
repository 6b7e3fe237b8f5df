import { sure, type Core } from '../core/core';

/** A round in full swing, for the first screen. */
const MOVES =
  'b4,a5,b5,c5,d5,b6 d6,c7,d7,b8,c8 b1,a2,b2,c2,b3 d8,c9,d9,e9,c10 h2,j2,h3,i3,j3 e1,f1,g1,f2 d2,d3,e3,e4,f4 g8,h8,f9,g9 h1 a9,b9 g3,g4,h4,f5,g5 h7,i7,j7';

export function showcase({ bridge }: Core) {
  const { pieces, territory } = sure(
    bridge.viewMatch({ rules: 'standard', rounds: [MOVES.split(' ')], earlyResult: null }),
  ).position;
  return { pieces, territory };
}
