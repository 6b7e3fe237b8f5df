import * as v from 'valibot';
import { opponentOf } from './core';
import { COLOURS, type Colour, type EarlyResult, type Loss, type Match } from './types';

export const earlyResultSchema = v.union([
  v.object({ ending: v.picklist(['resigned', 'time', 'forfeit']), winner: v.picklist(COLOURS) }),
  v.object({ ending: v.literal('agreed'), winner: v.null() }),
]) satisfies v.GenericSchema<EarlyResult>;

export const AGREED_DRAW: EarlyResult = { ending: 'agreed', winner: null };

export const lostBy = (loser: Colour, ending: Loss['ending']): Loss => ({ ending, winner: opponentOf(loser) });

export const endedEarly = ({ result }: Match) => result !== null && result.ending !== 'score';
