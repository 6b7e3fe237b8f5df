import { linkTo } from '../../lib/router/router.svelte';
import type { Lesson } from './lesson';
import { capturing, pairs, wholeCity } from './lessons/capturing';
import { claiming, corners, firstTurn, noBoundary } from './lessons/claiming';
import { building, cathedral } from './lessons/placing';
import { scoring } from './lessons/scoring';
import { bigFirst, blocking, openGround, packing } from './lessons/strategy';

export const BASICS = [
  building,
  cathedral,
  claiming,
  corners,
  firstTurn,
  noBoundary,
  capturing,
  pairs,
  wholeCity,
  scoring,
];
export const STRATEGY = [bigFirst, blocking, openGround, packing];
export const COURSE: Lesson[] = [...BASICS, ...STRATEGY];

export const partOf = (lesson: Lesson): Lesson[] => (BASICS.includes(lesson) ? BASICS : STRATEGY);

/** The next lesson of the same part. */
export const lessonAfter = (lesson: Lesson): Lesson | undefined => partOf(lesson)[partOf(lesson).indexOf(lesson) + 1];

export const lessonLink = ({ id }: Lesson) => linkTo('learn', { lesson: id });
