import { PUZZLES, type Puzzle } from './collection';

const DAY_MS = 24 * 60 * 60 * 1000;

/** Ids are hashes, so their order mixes themes and difficulties. */
const ROTA = PUZZLES.toSorted((a, b) => (a.id < b.id ? -1 : 1));

/** Days since 1970 by the local calendar, so that the puzzle changes at the player's own midnight. */
export const dayOf = (date: Date) => Date.UTC(date.getFullYear(), date.getMonth(), date.getDate()) / DAY_MS;

export const today = () => dayOf(new Date());

export const puzzleOfDay = (day: number) => ROTA.at(day % ROTA.length) as Puzzle;
