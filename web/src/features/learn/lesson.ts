/** What a lesson is made of. docs/developing/lessons.md says how to write one. */
import { sure, type Core } from '../../core/core';
import type { Kind } from '../../core/names';
import { t, type MessageKey } from '../../lib/messages/messages.svelte';
import type { Colour, Position } from '../../core/types';

export const LEARNER: Colour = 'dark';

/** A move must meet every condition that is given, so the empty goal accepts any legal move. */
export interface Goal {
  /** It covers just these squares, which are outlined on the board. */
  covers?: string;
  /** It claims at least this many squares. */
  claims?: number;
  /** It captures a piece of each of these kinds. */
  captures?: Kind[];
  /** No answer captures one of the learner's buildings. */
  safe?: true;
  /** No answer claims more than this many squares. */
  concedes?: number;
  /** This kind is built, or still fits whatever the answer. */
  keepsRoomFor?: Kind;
  /** It uses none of the learner's territory. */
  onOpenGround?: true;
  /** It leaves at most this many points against the learner. */
  scores?: number;
}

type Within<Key, End extends string> = Key extends `lesson.${infer Name}.${End}` ? Name : never;

export interface Step {
  /** Finds its words in messages/, as `claiming.2`. */
  name: Within<MessageKey, 'task'>;
  /** Ten rows of a position string's letters, with a dot for each open square. */
  board: string;
  /** The kinds on offer. */
  pieces: Kind[];
  goal: Goal;
  /** The step opens with a piece already in hand over these squares, which saves picking it up. */
  heldAt?: string;
  /** A square of the area to be claimed. A failed claim is explained from here. */
  about?: string;
  /** Marks on the board before the first try: how the ground at `about` leaks, or what the opponent could capture. */
  shows?: 'leak' | 'threats';
  /** For "Show me". */
  solution: string;
  /** After a right move, the opponent plays the first of these that is legal. */
  replies?: string[];
}

export interface Lesson {
  /** Used in links and in the stored progress, so it never changes. */
  id: Within<MessageKey, 'title'>;
  /** The piece that stands for it in the list. */
  emblem: Kind;
  steps: Step[];
}

export const titleOf = ({ id }: Lesson) => t(`lesson.${id}.title`);

/** The one thing to learn, what to do, and what is said after a right move. */
export const wordsOf = ({ name }: Step) => ({
  idea: t(`lesson.${name}.idea`),
  task: t(`lesson.${name}.task`),
  success: t(`lesson.${name}.success`),
});

export function startOf({ bridge }: Core, { board }: Step): Position {
  const rows = board.trim().split(/\s+/);
  const counted = rows.map((row) => row.replace(/\.+/g, (open) => String(open.length)));
  return sure(bridge.viewPosition({ rules: 'standard', text: `v1.${counted.join('-')}.${LEARNER}` }));
}
