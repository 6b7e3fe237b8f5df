import { sitAsPlayer } from '../duel';
import { CAPTURE_ROUND } from '../rounds';
import { CLOCK, inTurn, press, sitOnline, TURN, until, type Screen } from './steps';

export const TABLE_SCREENS: Record<string, Screen> = {
  'a takeback request': {
    async steps(page) {
      const asBob = await sitOnline(page);
      await asBob({ type: 'offer', what: 'takeback' });
      await until('.proposal')(page);
    },
    inSight: [TURN, '.proposal', '.actions'],
  },
  'a draw offer in a rated game': {
    async steps(page) {
      const names: [string, string] = ['Wilhelmina', 'Matilda'];
      const { asOpponent } = await sitAsPlayer(page, names, 5, { ...CLOCK, rated: true });
      await asOpponent({ type: 'offer', what: 'draw' });
      await until('.proposal')(page);
    },
    inSight: [TURN, '.proposal', '.actions'],
  },
  'a rated result': {
    async steps(page) {
      const names: [string, string] = ['Rosamund', 'Bartholomew Wolkenstein'];
      const { asOpponent } = await sitAsPlayer(page, names, 5, { ...CLOCK, rated: true });
      await asOpponent({ type: 'resign' });
      await until('dialog .change')(page);
    },
    inSight: ['.table .board'],
  },
  'trying moves in a game of days': {
    async steps(page) {
      const { asOpponent } = await sitAsPlayer(page, ['Gwendolyn', 'Ferdinand'], 4, { days: 14 });
      await press('Try moves')(page);
      await asOpponent({ type: 'move', turn: 5, move: CAPTURE_ROUND[4] });
      await until('.proposal')(page);
    },
    inSight: [TURN, '.proposal', '.actions'],
  },
  'the terms of an online game': { steps: inTurn(sitOnline, press('More', 'Terms')) },
  'the link to a seat': { steps: inTurn(sitOnline, press('More', 'Move to another device')) },
  'an online result': {
    async steps(page) {
      const asBob = await sitOnline(page);
      await asBob({ type: 'resign' });
      await until('dialog')(page);
    },
    inSight: ['.table .board'],
  },
};
