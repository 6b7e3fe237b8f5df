import type { Page } from 'playwright-core';
import { clubLink, codeLink, playerLink } from '../../../src/model/links/club';
import { makeMember, playGames } from '../club';
import { chooseName, goTo, makePlayer } from '../online';
import { inTurn, press, until, type Screen } from './steps';

const ownPageOf = (name: string) => async (page: Page) => {
  await makePlayer(page, name);
  await goTo(page, clubLink('me'));
  await until('.devices li')(page);
};

/** Two players with the longest names, three finished games and one in play. Returns the first one's id. */
async function withGames(page: Page, number: number): Promise<string> {
  const dark = await makeMember(page, `Wilhelmina-Wolkenstein-${number}`);
  const light = await makeMember(page, `Максимилиан Волконский ${number}`);
  const correspondence = { clock: null, days: 3, rated: false, public: false };
  const plans = [{ loser: 'dark' }, { loser: 'light' }, { loser: 'dark', terms: correspondence }, {}] as const;
  await playGames(page, { dark, light }, [...plans]);
  return dark.id;
}

export const PLAYER_SCREENS: Record<string, Screen> = {
  'choosing a name': { route: clubLink('me'), steps: inTurn(press('Continue'), until('[role=alert]:text("first")')) },
  'a new player’s page': {
    route: clubLink('me'),
    steps: inTurn((page) => chooseName(page, 'Newcomer'), until('.devices li')),
  },
  'adding a device': { steps: inTurn(ownPageOf('Traveller'), press('Add a device'), until('dialog code')) },
  'a device’s link': { route: codeLink('K3M9-X2P7-Q4AB'), steps: until('h1:text("Sign in")') },
  'deleting a profile': { steps: inTurn(ownPageOf('Leaver'), press('Delete your profile')) },
  'a profile': {
    steps: inTurn(async (page) => goTo(page, playerLink(await withGames(page, 1))), until('.graph'), until('.outcome')),
  },
  'the leaderboard': {
    steps: inTurn(
      (page) => withGames(page, 2),
      (page) => goTo(page, clubLink('leaderboard')),
      until('tbody tr'),
    ),
  },
  'the games to watch': {
    steps: inTurn(
      (page) => withGames(page, 3),
      (page) => goTo(page, clubLink('watch')),
      until('.watch li'),
    ),
  },
};
