import type { Lesson } from '../lesson';

export const capturing: Lesson = {
  id: 'capturing',
  title: 'Capture',
  emblem: 'castle',
  steps: [
    {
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
      idea: 'Enclose one of Light’s buildings on its own, and you capture it.',
      task: 'Capture the stable in the corner.',
      pieces: ['square'],
      goal: { captures: ['stable'] },
      about: 'j2',
      heldAt: 'h7,i7,h8,i8',
      solution: 'i3,j3,i4,j4',
      success: 'The ground is yours. The stable goes back to Light, who may build it again.',
    },
    {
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
      idea: 'The cathedral can be captured in the same way.',
      task: 'Capture the cathedral.',
      pieces: ['manor'],
      goal: { captures: ['cathedral'] },
      about: 'a10',
      heldAt: 'c3,b4,c4,d4',
      solution: 'b5,a6,b6,c6',
      success: 'It is gone for the rest of the round.',
    },
  ],
};

export const pairs: Lesson = {
  id: 'pairs',
  title: 'Safety in pairs',
  emblem: 'stable',
  steps: [
    {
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
      idea: 'Two of Light’s buildings in one area protect each other.',
      task: 'Fence in the larger one, alone.',
      pieces: ['bridge'],
      goal: { captures: ['stable'] },
      about: 'f10',
      heldAt: 'd2,e2,f2',
      solution: 'd8,d9,d10',
      success: 'Split a pair, and one of them falls.',
    },
    {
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
      idea: 'Light is one move from capturing your inn.',
      task: 'Give it a partner.',
      pieces: ['stable'],
      goal: { safe: true },
      shows: 'threats',
      heldAt: 'g3,h3',
      solution: 'b2,c2',
      success: 'Safe. Pieces that touch can never be split. The cathedral counts as a partner too.',
    },
  ],
};

export const wholeCity: Lesson = {
  id: 'whole-city',
  title: 'The whole city',
  emblem: 'academy',
  steps: [
    {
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
      idea: 'A fence has two sides, and you capture a lone piece on either.',
      task: 'Capture both pieces with one move.',
      pieces: ['bridge'],
      goal: { captures: ['square', 'cathedral'] },
      about: 'h9',
      heldAt: 'g5,h5,i5',
      solution: 'g8,g9,g10',
      success: 'The whole city is yours, and Light has nowhere to build.',
    },
    {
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
      idea: 'Now Light has built first, and hopes to do the same to you.',
      task: 'Move your building to a safe place.',
      pieces: ['square'],
      goal: { safe: true },
      heldAt: 'a1,b1,a2,b2',
      solution: 'e4,f4,e5,f5',
      success: 'Early on, keep out of corners, or touch the cathedral.',
    },
  ],
};
