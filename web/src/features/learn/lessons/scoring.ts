import type { Lesson } from '../lesson';

export const scoring: Lesson = {
  id: 'scoring',
  emblem: 'inn',
  steps: [
    {
      name: 'scoring.1',
      board: `
        SMMMTbbbZZ
        SYMCCCQQy.
        YYXC.CQQyy
        YXXFT.Kjjy
        WWFFFKKKjz
        XWWFIIK.az
        AXWtwIKaaa
        AAAfwwtacc
        .Afffwwiic
        ss.fxxxicc`,
      pieces: ['inn'],
      goal: {},
      solution: 'b7,c7,c8',
    },
    {
      name: 'scoring.2',
      board: `
        xxzCC.fbbb
        xyzCTfffxw
        myyCC.ftww
        mmy.KSSwwW
        mF.KKKKTWW
        FFF.K.YWWM
        .FcccYYXMM
        jjcxcYAAXM
        jqqiiAAXXI
        tqqissAXII`,
      pieces: ['inn', 'stable'],
      goal: { scores: 9 },
      solution: 'h2,i2,i3',
    },
  ],
};
