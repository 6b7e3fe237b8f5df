/** Rounds under the standard rules in which something worth testing happens. */
const movesOf = (text: string) => text.trim().split(/\s+/);

/** Dark's next building, `WALLING_OFF`, captures both Light's bridge at a8 and the cathedral at g2. */
export const BEFORE_DOUBLE_CAPTURE = movesOf('g2,g3,f4,g4,h4,g5 b8,c8,c9,d9,d10 a8,a9,a10');
export const WALLING_OFF = 'a6,b6,b7';

/** Light captures Dark's manor with turn 10, counting from 0. Nothing is left to contest after 22 turns. */
export const CAPTURE_ROUND = movesOf(`
  b4,a5,b5,c5,d5,b6 d6,c7,d7,b8,c8 b1,a2,b2,c2,b3 d8,c9,d9,e9,c10 h2,j2,h3,i3,j3 e1,f1,g1,f2 d2,d3,e3,e4,f4
  g8,h8,f9,g9 h1 a9,b9 g3,g4,h4,f5,g5 h7,i7,j7 i4,i5,i6 f6,f7,g7 j6 a6,a7,b7 d1,e1,f1,e2 c6 e5,e6 e7 g6,h6 c3,c4
  i1,j1,i2 h9,g10,h10,i10 f2,g2,f3 i8,j8,i9,j9
`);

/** Dark is skipped after Light's turn 20, counting from 0, and never moves again. Light wins by 5 points to 19. */
export const SKIPPING_ROUND = movesOf(`
  h4,f5,g5,h5,i5,h6 g9,h9 c8,b9,c9,a10,b10 e9,e10,f10 c5,b6,c6,c7 h7,i7,i8,j8,j9 a3,b3,c3,a4,c4 j3,j4,j5
  e1,e2,f2,g2,f3 i10 c1,b2,c2 g3,g4 i6,j6,j7 d5,d6,e6,e7 d8,d9,d10 h1,h2,i2 g10 f7,f8,g8,f9 d3,e3,e4,f4 h3 e5
  i1,j1 g6,g7 a7,b7,a8,b8
`);
