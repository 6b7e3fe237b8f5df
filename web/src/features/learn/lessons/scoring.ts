import type { Lesson } from '../lesson';

export const scoring: Lesson = {
  id: 'scoring',
  title: 'The score',
  emblem: 'inn',
  steps: [
    {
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
      idea: 'Light has no room and is skipped. The round ends when neither of you can build.',
      task: 'Build your inn.',
      pieces: ['inn'],
      goal: {},
      solution: 'b7,c7,c8',
      success: 'Each unbuilt square is a point against you. You have 3 and Light has 8, so you lead by 5.',
    },
    {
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
      idea: 'A match has two rounds, and Light starts the second. The lower total wins.',
      task: 'This is the last move. Get down to 9 points.',
      pieces: ['inn', 'stable'],
      goal: { scores: 9 },
      solution: 'h2,i2,i3',
      success: 'Your 9 to Light’s 5 loses this round. But the totals are 12 to 13, so you win the match.',
    },
  ],
};
