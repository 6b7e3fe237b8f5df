import type { Page } from 'playwright-core';
import type { Player } from '../../../src/features/online/net/protocol';
import { clubLink, codeLink, playerLink } from '../../../src/model/links/club';
import { makeMember, playGames, signOut } from '../club';
import { askServer, chooseName, goTo, makePlayer } from '../online';
import { inTurn, press, until, type Screen } from './steps';

const ownPageOf = (name: string) => async (page: Page) => {
  await makePlayer(page, name);
  await goTo(page, clubLink('me'));
  await until('.devices li')(page);
};

/** As long as a name can be, with nowhere to break. */
const WIDEST = 'WilhelminaVonWolkenstein';

/** Gives the server two players with finished games and one in play, unless it has them. Returns the first one's id. */
async function withGames(page: Page): Promise<string> {
  const { players } = await askServer(page, [{ type: 'leaderboard' }]);
  const known = (players as Player[]).find(({ name }) => name === WIDEST);
  if (known) return known.id;
  const [dark, light] = [await makeMember(page, WIDEST), await makeMember(page, 'Максимилиан Волконский')];
  const slow = { clock: null, days: 3, rated: false };
  await playGames(page, { dark, light }, [{ loser: 'light' }, { loser: 'dark' }, { loser: 'dark', terms: slow }, {}]);
  await signOut(page);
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
    steps: inTurn(async (page) => goTo(page, playerLink(await withGames(page))), until('.graph'), until('.outcome')),
  },
  'the leaderboard': {
    steps: inTurn(withGames, (page) => goTo(page, clubLink('leaderboard')), until('tbody tr')),
  },
  'the games to watch': {
    steps: inTurn(withGames, (page) => goTo(page, clubLink('watch')), until('.watch li')),
  },
};
