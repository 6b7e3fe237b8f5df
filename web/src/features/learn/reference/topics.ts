/** The illustrated rules. Each picture is a lesson's position, so the core decides all that it shows. */
import type { Lesson } from '../lesson';
import { capturing, pairs, wholeCity } from '../lessons/capturing';
import { claiming, corners, firstTurn, noBoundary } from '../lessons/claiming';

export interface Plate {
  /** Which of the lesson's steps. The first if left out. */
  step?: number;
  /** Played before the picture is taken. */
  move?: string;
  /** Outlines the solution, or marks how the ground leaks. */
  marks?: 'solution' | 'leak';
  caption: string;
}

export interface Topic {
  title: string;
  text: string;
  lesson: Lesson;
  /** Two opposite corners of the part of the city that is shown. */
  crop: string;
  plates: Plate[];
}

export const TOPICS: Topic[] = [
  {
    title: 'Enclose ground to claim it',
    text: 'Your buildings and the city wall cut the city into areas. After you build, each area with no foreign piece in it becomes your territory, where only you may build. Foreign pieces are the other player’s buildings and the cathedral.',
    lesson: claiming,
    crop: 'a10,f5',
    plates: [
      { marks: 'solution', caption: 'A bridge here…' },
      { move: 'a7,b7,c7', caption: '…claims 12 squares.' },
    ],
  },
  {
    title: 'Corners don’t count',
    text: 'A fence must be joined side to side. Where two buildings meet only at a corner, the area runs out between them.',
    lesson: corners,
    crop: 'a6,f1',
    plates: [
      { marks: 'leak', caption: 'It leaks: no claim.' },
      { move: 'd4', caption: 'Sealed, it claims 9.' },
    ],
  },
  {
    title: 'The cathedral is no fence',
    text: 'Only your own buildings and the wall enclose. The cathedral is one more foreign piece, standing in an area.',
    lesson: noBoundary,
    crop: 'e10,j5',
    plates: [
      { marks: 'leak', caption: 'It looks closed, but isn’t.' },
      { move: 'g8,h8,i8', caption: 'A bridge claims 9.' },
    ],
  },
  {
    title: 'A first building claims nothing',
    text: 'What it encloses becomes yours on your second turn, wherever you build then. Meanwhile the other player may build in it.',
    lesson: firstTurn,
    crop: 'a6,f1',
    plates: [
      { move: 'c1,b2,c2,a3,b3', caption: 'First turn: no claim.' },
      { step: 1, move: 'e4,f4,e5,f5', caption: 'The next claims 3.' },
    ],
  },
  {
    title: 'Capture a piece that stands alone',
    text: 'With just one foreign piece in an area, you capture it and claim the area. A building goes back to its owner, to be built again. The cathedral is gone for the round. Territory that one building seals alone falls with that building.',
    lesson: capturing,
    crop: 'f5,j1',
    plates: [
      { marks: 'solution', caption: 'A square here…' },
      { move: 'i3,j3,i4,j4', caption: '…captures the stable.' },
    ],
  },
  {
    title: 'Two are safe',
    text: 'Two or more foreign pieces in one area protect each other, whether or not they touch, and the area stays open. The cathedral can be one of them.',
    lesson: pairs,
    crop: 'a10,g4',
    plates: [
      { move: 'a7,b7,c7', caption: 'Both inside: no claim.' },
      { move: 'd8,d9,d10', caption: 'A split captures one.' },
    ],
  },
  {
    title: 'The whole city can fall',
    text: 'Both sides of a fence are areas, however large. Wall off the other player’s only building, with the cathedral alone on the other side, and both fall.',
    lesson: wholeCity,
    crop: 'a10,j1',
    plates: [
      { marks: 'solution', caption: 'A bridge here…' },
      { move: 'g8,g9,g10', caption: '…claims 93 squares.' },
    ],
  },
];
