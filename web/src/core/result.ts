import * as v from 'valibot';
import { opponentOf } from './core';
import { COLOURS, type Colour, type EarlyResult, type Match } from './types';

export const earlyResultSchema = v.object({
  ending: v.picklist(['resigned', 'time', 'forfeit']),
  winner: v.picklist(COLOURS),
}) satisfies v.GenericSchema<EarlyResult>;

export const lostBy = (loser: Colour, ending: EarlyResult['ending']): EarlyResult => ({
  ending,
  winner: opponentOf(loser),
});

export const endedEarly = ({ result }: Match) => result !== null && result.ending !== 'score';
