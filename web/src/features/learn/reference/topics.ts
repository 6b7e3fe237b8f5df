/** The illustrated rules. Each picture is a lesson's position, so the core decides all that it shows. */
import { t, type MessageKey } from '../../../lib/messages/messages.svelte';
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
}

type NameOf<Key> = Key extends `topic.${infer Name}.title` ? Name : never;

export interface Topic {
  /** Finds its words in messages/. */
  name: NameOf<MessageKey>;
  lesson: Lesson;
  /** Two opposite corners of the part of the city that is shown. */
  crop: string;
  plates: [Plate, Plate];
}

export const captionOf = ({ name }: Topic, plate: number) =>
  plate === 0 ? t(`topic.${name}.first`) : t(`topic.${name}.second`);

export const TOPICS: Topic[] = [
  {
    name: 'claiming',
    lesson: claiming,
    crop: 'a10,f5',
    plates: [{ marks: 'solution' }, { move: 'a7,b7,c7' }],
  },
  {
    name: 'corners',
    lesson: corners,
    crop: 'a6,f1',
    plates: [{ marks: 'leak' }, { move: 'd4' }],
  },
  {
    name: 'no-boundary',
    lesson: noBoundary,
    crop: 'e10,j5',
    plates: [{ marks: 'leak' }, { move: 'g8,h8,i8' }],
  },
  {
    name: 'first-turn',
    lesson: firstTurn,
    crop: 'a6,f1',
    plates: [{ move: 'c1,b2,c2,a3,b3' }, { step: 1, move: 'e4,f4,e5,f5' }],
  },
  {
    name: 'capturing',
    lesson: capturing,
    crop: 'f5,j1',
    plates: [{ marks: 'solution' }, { move: 'i3,j3,i4,j4' }],
  },
  {
    name: 'pairs',
    lesson: pairs,
    crop: 'a10,g4',
    plates: [{ move: 'a7,b7,c7' }, { move: 'd8,d9,d10' }],
  },
  {
    name: 'whole-city',
    lesson: wholeCity,
    crop: 'a10,j1',
    plates: [{ marks: 'solution' }, { move: 'g8,g9,g10' }],
  },
];
