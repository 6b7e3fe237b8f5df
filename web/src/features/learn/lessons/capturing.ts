import type { Lesson } from '../lesson';

export const capturing: Lesson = {
  id: 'capturing',
  emblem: 'castle',
  steps: [
    {
      name: 'capturing.1',
      board: `
        ..........
        .qq..K....
        .qq.KKK...
        .....K....
        .....K....
        ..M.......
        .MM.......
        ..M...WW..
        .....WW...
        .....W.ss.`,
      pieces: ['square'],
      goal: { captures: ['stable'] },
      about: 'j2',
      heldAt: 'h7,i7,h8,i8',
      solution: 'i3,j3,i4,j4',
    },
    {
      name: 'capturing.2',
      board: `
        .K.B......
        KKKB......
        .K.B...ii.
        .K.QQ...i.
        ...QQ.....
        ..........
        ......qq..
        ......qq..
        ..........
        ..........`,
      pieces: ['manor'],
      goal: { captures: ['cathedral'] },
      about: 'a10',
      heldAt: 'c3,b4,c4,d4',
      solution: 'b5,a6,b6,c6',
    },
  ],
};

export const pairs: Lesson = {
  id: 'pairs',
  emblem: 'stable',
  steps: [
    {
      name: 'pairs.1',
      board: `
        ......M...
        .t..ssMM..
        ......M...
        ...TCCC...
        ....C.C...
        ..........
        .qq....K..
        .qq...KKK.
        .......K..
        .......K..`,
      pieces: ['bridge'],
      goal: { captures: ['stable'] },
      about: 'f10',
      heldAt: 'd2,e2,f2',
      solution: 'd8,d9,d10',
    },
    {
      name: 'pairs.2',
      board: `
        ..........
        .....K....
        ....KKK...
        .....K.QQ.
        .....K.QQ.
        ...qq.....
        ...qq.....
        ...b......
        I..b......
        II.b......`,
      pieces: ['stable'],
      goal: { safe: true },
      shows: 'threats',
      heldAt: 'g3,h3',
      solution: 'b2,c2',
    },
  ],
};

export const wholeCity: Lesson = {
  id: 'whole-city',
  emblem: 'academy',
  steps: [
    {
      name: 'whole-city.1',
      board: `
        ........qq
        ........qq
        .......MMM
        ........M.
        ...K......
        ..KKK.....
        ...K......
        ...K......
        ..........
        ..........`,
      pieces: ['bridge'],
      goal: { captures: ['square', 'cathedral'] },
      about: 'h9',
      heldAt: 'g5,h5,i5',
      solution: 'g8,g9,g10',
    },
    {
      name: 'whole-city.2',
      board: `
        ..........
        ..........
        ......K...
        .....KKK..
        ......K...
        ......K...
        .m........
        mmm.......
        ..........
        ..........`,
      pieces: ['square'],
      goal: { safe: true },
      heldAt: 'a1,b1,a2,b2',
      solution: 'e4,f4,e5,f5',
    },
  ],
};
