import type { Lesson } from '../lesson';

export const bigFirst: Lesson = {
  id: 'big-first',
  title: 'Biggest first',
  emblem: 'infirmary',
  steps: [
    {
      board: `
        XXXYYXXXXX
        XXXFYYIMMM
        CCFFFyIIM.
        C..F.yy.f.
        CCacc.yfff
        aaaxc...f.
        xaxcc...K.
        xxxwwWKKKK
        xxwwWWi.K.
        xxwWW.ii..`,
      idea: 'Small buildings fit into scraps later. Big ones soon fit nowhere.',
      task: 'Build the one that can’t wait.',
      pieces: ['academy', 'inn', 'stable'],
      goal: { keepsRoomFor: 'academy' },
      solution: 'g4,f5,g5,h5,f6',
      success: 'That was the academy’s last site. Open with your biggest, and save the taverns for the end.',
    },
  ],
};

export const blocking: Lesson = {
  id: 'blocking',
  title: 'Spoil a claim',
  emblem: 'abbey',
  steps: [
    {
      board: `
        ..........
        ..F.......
        .FFF..K...
        ..F..KKK..
        ..QQ..K...
        ..QQ..K...
        ....mmm...
        ....bm....
        ....b.....
        ....b.....`,
      idea: 'Light is about to close a large area. Ground denied is as good as ground won.',
      task: 'Keep Light’s claim to 6 squares or fewer.',
      pieces: ['inn'],
      goal: { concedes: 6 },
      heldAt: 'i8,h9,i9',
      solution: 'h4,i4,h5',
      success: 'Spoilt. A lone building deep inside would only have been captured.',
    },
  ],
};

export const openGround: Lesson = {
  id: 'open-ground',
  title: 'Home can wait',
  emblem: 'square',
  steps: [
    {
      board: `
        xxjjammm..
        xxjaaTmWWM
        xxxwaaWWMM
        bxwwA.W.fM
        bwwAAAifff
        bF.t.AiifY
        FFF.K.CCYY
        .FKKKKCXYX
        cccIKJCCXX
        cxcIIJJXXX`,
      idea: 'Your territory will wait for you. Open ground won’t.',
      task: 'Find the best place for your stable.',
      pieces: ['stable'],
      goal: { onOpenGround: true },
      heldAt: 'i1,j1',
      solution: 'i10,j10',
      success: 'That is room gained for you and lost to Light. Build at home last.',
    },
  ],
};

export const packing: Lesson = {
  id: 'packing',
  title: 'Pack tightly',
  emblem: 'bridge',
  steps: [
    {
      board: `
        xaaJJCCZZX
        qqaaJXCXXX
        qqatICCMXX
        bbbKIIMMXX
        .KKKKccMAA
        siiKSScAAX
        si.yycc.AX
        WWyyFT.wTY
        XWWFFFwwYY
        XXWXFwwtYX`,
      idea: 'Territory is worth only what you can fit into it.',
      task: 'Build your bridge, and leave room for the square building.',
      pieces: ['bridge'],
      goal: { keepsRoomFor: 'square' },
      heldAt: 'j7,j8,j9',
      solution: 'h9,i9,j9',
      success: 'Both fit. Plan the last few buildings together.',
    },
  ],
};
