import type { Lesson } from '../lesson';

export const claiming: Lesson = {
  id: 'claiming',
  emblem: 'bridge',
  steps: [
    {
      name: 'claiming.1',
      board: `
        ....M.....
        ....MM....
        ....M.....
        ...II.....
        ....I..K..
        ......KKK.
        .qq....K..
        .qq....K..
        ....ss....
        ..........`,
      pieces: ['bridge'],
      goal: { claims: 12 },
      about: 'a10',
      heldAt: 'g2,h2,i2',
      solution: 'a7,b7,c7',
      replies: ['b1,b2'],
    },
    {
      name: 'claiming.2',
      board: `
        XXXXM.....
        XXXXMM....
        XXXXM.....
        BBBII.....
        ....I..K..
        ......KKK.
        .qq....K..
        .qq....K..
        .z..ss....
        .z........`,
      pieces: ['tower'],
      goal: { claims: 3 },
      heldAt: 'f3,e4,f4,d5,e5',
      solution: 'i8,j8,h9,i9,h10',
    },
  ],
};

export const corners: Lesson = {
  id: 'corners',
  emblem: 'tavern',
  steps: [
    {
      name: 'corners.1',
      board: `
        ..........
        ......qq..
        ..ss..qq..
        ..........
        .......K..
        ......KKK.
        BBB....K..
        ...M...K..
        ...MM.....
        ...M......`,
      pieces: ['tavern'],
      goal: { claims: 8 },
      about: 'a1',
      shows: 'leak',
      heldAt: 'e6',
      solution: 'd4',
    },
  ],
};

export const firstTurn: Lesson = {
  id: 'first-turn',
  emblem: 'tower',
  steps: [
    {
      name: 'first-turn.1',
      board: `
        ..........
        ..........
        ......K...
        .....KKK..
        ......K...
        ......K...
        ..........
        ..........
        ..........
        ..........`,
      pieces: ['tower'],
      goal: { covers: 'c1,b2,c2,a3,b3' },
      heldAt: 'e3,d4,e4,c5,d5',
      solution: 'c1,b2,c2,a3,b3',
      replies: ['c7,b8,c8,d8,c9'],
    },
    {
      name: 'first-turn.2',
      board: `
        ..........
        ..f.......
        .fff..K...
        ..f..KKK..
        ......K...
        ......K...
        ..........
        WW........
        .WW.......
        ..W.......`,
      pieces: ['square'],
      goal: { claims: 3 },
      about: 'a1',
      heldAt: 'g2,h2,g3,h3',
      solution: 'e2,f2,e3,f3',
    },
  ],
};

export const noBoundary: Lesson = {
  id: 'no-boundary',
  emblem: 'cathedral',
  steps: [
    {
      name: 'no-boundary.1',
      board: `
        .....M....
        ....MM....
        .....M....
        .....SSKZZ
        ......KKK.
        .qq....K..
        .qq....K..
        ....ii....
        .ss..i....
        ..........`,
      pieces: ['bridge'],
      goal: { claims: 9 },
      about: 'j10',
      shows: 'leak',
      heldAt: 'b8,c8,d8',
      solution: 'g8,h8,i8',
    },
  ],
};
