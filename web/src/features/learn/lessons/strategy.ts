import type { Lesson } from '../lesson';

export const bigFirst: Lesson = {
  id: 'big-first',
  emblem: 'infirmary',
  steps: [
    {
      name: 'big-first.1',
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
      pieces: ['academy', 'inn', 'stable'],
      goal: { keepsRoomFor: 'academy' },
      solution: 'g4,f5,g5,h5,f6',
    },
  ],
};

export const blocking: Lesson = {
  id: 'blocking',
  emblem: 'abbey',
  steps: [
    {
      name: 'blocking.1',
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
      pieces: ['inn'],
      goal: { concedes: 6 },
      heldAt: 'i8,h9,i9',
      solution: 'h4,i4,h5',
    },
  ],
};

export const openGround: Lesson = {
  id: 'open-ground',
  emblem: 'square',
  steps: [
    {
      name: 'open-ground.1',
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
      pieces: ['stable'],
      goal: { onOpenGround: true },
      heldAt: 'i1,j1',
      solution: 'i10,j10',
    },
  ],
};

export const packing: Lesson = {
  id: 'packing',
  emblem: 'bridge',
  steps: [
    {
      name: 'packing.1',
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
      pieces: ['bridge'],
      goal: { keepsRoomFor: 'square' },
      heldAt: 'j7,j8,j9',
      solution: 'h9,i9,j9',
    },
  ],
};
