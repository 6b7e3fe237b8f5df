import type { Page } from 'playwright-core';
import { clubLink, projectorLink, tournamentLink } from '../../../src/model/links/club';
import { goTo } from '../online';
import { Evening } from '../tournaments';
import { inTurn, press, until, type Screen } from './steps';

/** These screens share a server, on which a name is taken once. */
let evenings = 0;

function eveningOn(page: Page, terms = {}) {
  const [organiser = '', ...entrants] = ['Olga', 'Alexandra', 'Bartholomew', 'Cy', 'Dora', 'Eve'].map(
    (name) => name + String(evenings),
  );
  evenings++;
  return Evening.on(page, organiser, entrants, terms);
}

/** After that many rounds of two, and in the next if `playing`. */
const after =
  (rounds: number, playing: boolean, link = tournamentLink) =>
  async (page: Page) => {
    const evening = await eveningOn(page, { rounds: 2 });
    for (let round = 0; round < rounds; round++) await evening.organise('start').then(() => evening.finishRound());
    if (playing) await evening.organise('start');
    await goTo(page, link(evening.id));
  };

export const TOURNAMENT_SCREENS: Record<string, Screen> = {
  'the tournaments': {
    async steps(page) {
      await eveningOn(page, { listed: true });
      await goTo(page, clubLink('tournaments'));
      await page.getByText('Rules, breaks and no-shows').click();
      await until('.heads a')(page);
    },
  },
  'joining a tournament': {
    async steps(page) {
      const { id } = await eveningOn(page);
      await page.context().clearCookies();
      await goTo(page, tournamentLink(id));
      await until('.name-form')(page);
    },
    inSight: ['.name-form input', '.name-form .primary'],
  },
  'the entrants of a tournament': { steps: inTurn(after(0, false), press('Players and bots'), until('dialog li')) },
  'a tournament in play': { steps: inTurn(after(1, true), press('The round before'), until('.rounds .winner')) },
  'correcting a result': { steps: inTurn(after(1, false), press(/^Correct the result/)) },
  'a finished tournament': { steps: inTurn(after(2, false), until('.podium')) },
  'the projector view': { steps: inTurn(after(1, true, projectorLink), until('.board-card')) },
};
