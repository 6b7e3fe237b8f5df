import type { Lesson } from '../lesson';

export const claiming: Lesson = {
  id: 'claiming',
  title: 'Claim ground',
  emblem: 'bridge',
  steps: [
    {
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
      idea: 'Enclose ground with your buildings and the city wall, and it is yours.',
      task: 'Close the gap to claim 12 squares.',
      pieces: ['bridge'],
      goal: { claims: 12 },
      about: 'a10',
      heldAt: 'g2,h2,i2',
      solution: 'a7,b7,c7',
      replies: ['b1,b2'],
      success: 'That is your territory. Only you may build there, and only Light in Light’s.',
    },
    {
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
      idea: 'In a corner, the wall does most of the work.',
      task: 'Claim 3 more squares with your tower.',
      pieces: ['tower'],
      goal: { claims: 3 },
      heldAt: 'f3,e4,f4,d5,e5',
      solution: 'i8,j8,h9,i9,h10',
      success: 'Corners are the cheapest ground in the city.',
    },
  ],
};

export const corners: Lesson = {
  id: 'corners',
  title: 'Corners leak',
  emblem: 'tavern',
  steps: [
    {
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
      idea: 'Your buildings meet only at a corner, so the ground leaks out.',
      task: 'Stop the leak with your tavern.',
      pieces: ['tavern'],
      goal: { claims: 8 },
      about: 'a1',
      shows: 'leak',
      heldAt: 'e6',
      solution: 'd4',
      success: 'Sealed. A fence must be joined side to side.',
    },
  ],
};

export const firstTurn: Lesson = {
  id: 'first-turn',
  title: 'The first turn',
  emblem: 'tower',
  steps: [
    {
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
      idea: 'This is your first building of the round.',
      task: 'Wall off the corner, on the outline.',
      pieces: ['tower'],
      goal: { covers: 'c1,b2,c2,a3,b3' },
      heldAt: 'e3,d4,e4,c5,d5',
      solution: 'c1,b2,c2,a3,b3',
      replies: ['c7,b8,c8,d8,c9'],
      success: 'No territory yet: a first building claims nothing, so Light could have moved in.',
    },
    {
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
      idea: 'From your second building on, all that you have enclosed counts.',
      task: 'Build anywhere else, and watch the corner.',
      pieces: ['square'],
      goal: { claims: 3 },
      about: 'a1',
      heldAt: 'g2,h2,g3,h3',
      solution: 'e2,f2,e3,f3',
      success: 'Now the corner is yours.',
    },
  ],
};

export const noBoundary: Lesson = {
  id: 'no-boundary',
  title: 'A false fence',
  emblem: 'cathedral',
  steps: [
    {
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
      idea: 'This corner looks closed, but the cathedral is never part of a fence.',
      task: 'Shut it out, and claim 9 squares.',
      pieces: ['bridge'],
      goal: { claims: 9 },
      about: 'j10',
      shows: 'leak',
      heldAt: 'b8,c8,d8',
      solution: 'g8,h8,i8',
      success: 'Only your own buildings and the wall make a fence.',
    },
  ],
};
