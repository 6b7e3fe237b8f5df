import { inTurn, press, sitOnline, TURN, until, type Screen } from './steps';

export const TABLE_SCREENS: Record<string, Screen> = {
  'a takeback request': {
    async steps(page) {
      const asBob = await sitOnline(page);
      await asBob({ type: 'offer', what: 'takeback' });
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
