import type { Lesson } from '../lesson';

export const scoring: Lesson = {
id: 'scoring',
title: 'The end and the score',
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
idea: "Light has no room and is skipped. The round ends when neither of you can build.",
task: "Build your inn.",
pieces: ["inn"],
goal: {},
solution: "b7,c7,c8",
success: "Each unbuilt square is a point against you. You have 3 and Light has 8, so you lead by 5.",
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
idea: "Light built first in round 2, and is ending it with 5. The lower total wins.",
task: "Only one more will fit. Get down to 9 points.",
pieces: ["inn", "stable"],
goal: {"scores": 9},
solution: "h2,i2,i3",
success: "You lose the round by 9 to 5, but win the match by 12 to 13.",
}]};
