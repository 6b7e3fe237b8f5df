import { challengeLink } from '../../../src/model/links/club';
import { onlineLink } from '../../../src/model/links/online';
import { askServer, goTo, makePlayer } from '../online';
import { button } from '../screen';
import { CLOCK, inTurn, press, sitOnline, until, type Screen } from './steps';

export const LOBBY_SCREENS: Record<string, Screen> = {
  'the lobby': {
    async steps(page) {
      const rules = 'wood,head-start=dark:2,bonus=dark:12';
      await askServer(page, [{ type: 'create', secret: 'b'.repeat(32), name: 'Bartholomew', rules, listed: true }]);
      await sitOnline(page);
      await goTo(page, '#online');
      await page.getByText('More options').click();
      await page.getByRole('radio', { name: 'Opponent' }).check();
      await page.getByRole('radio', { name: 'Other' }).check();
      await page.getByText('Only this computer').click();
      await inTurn(until('.challenges a'), until('.your-turn'))(page);
    },
  },
  'a search for an opponent': {
    async steps(page) {
      await makePlayer(page, 'Seeker');
      await goTo(page, '#online');
      for (const name of ['Anybody', 'Days']) await page.getByRole('radio', { name }).check();
      await inTurn(press('Find an opponent'), until('.seeking:not(:empty)'))(page);
    },
  },
  'challenging a player': {
    async steps(page) {
      const { id } = await makePlayer(page, 'Wolfram von Eschenbach');
      await page.context().clearCookies();
      await makePlayer(page, 'Challenger');
      await goTo(page, challengeLink(id));
      await button(page, 'Send the challenge').waitFor();
    },
  },
  'a call to a game': { steps: inTurn(sitOnline, (page) => goTo(page, '#menu'), until('.due'), until('.proposal')) },
  'an invitation': {
    route: '#online',
    steps: inTurn((page) => page.getByLabel('Your name').fill('Ann'), press('Make the game'), until('input[readonly]')),
  },
  'a challenge': {
    async steps(page) {
      const { game } = await askServer(page, [{ type: 'create', secret: 'a'.repeat(32), name: 'Ann', ...CLOCK }]);
      await goTo(page, onlineLink((game as { id: string }).id));
      await button(page, 'Accept').waitFor();
    },
  },
};
