/** Takes the manual's pictures of the app. After scripts/build: `npm run screenshots`. */
import type { Page } from 'playwright-core';
import { test } from 'vitest';
import { cellOf } from '../src/lib/cells';
import { projectorLink } from '../src/model/links/club';
import { reviewLink } from '../src/model/links/review';
import { useBrowser, type Visit } from './support/browser';
import { gameAfter } from './support/core';
import { Evening } from './support/tournaments';
import { GameServer } from './support/gameServer';
import { expectPieces, gameOnServer, goTo } from './support/online';
import { CAPTURE_ROUND } from './support/rounds';
import { button, expectText, pointOf } from './support/screen';

const server = new GameServer();
const visit = useBrowser({ api: server.proxy });

const open = (options: Visit) =>
  visit({ device: { viewport: { width: 1200, height: 800 }, colorScheme: 'dark' }, painted: true, ...options });

const save = (page: Page, name: string) => page.screenshot({ path: `../docs/images/${name}.jpg`, quality: 70 });

/** The engine against itself, with Dark to move after each odd number of these. */
const OPENING = `f2,e3,f3,g3,f4,f5 e8,d9,e9,f9,e10 g6,f7,g7,h7,h8 g8,i8,g9,h9,i9 b5,a6,b6,c6,b7 b1,b2,c2,c3,d3
  b8,c8,c9,b10,c10 i3,h4,i4,j4,h5 i1,j1,h2,i2,h3 i6,i7,j7,j8 d6,d7,e7,d8`.split(/\s+/);

const againstComputer = (moves: number) => gameAfter(OPENING.slice(0, moves), { computer: 'light', level: 5 });

test('a match', async () => {
  const page = await open({ game: againstComputer(11) });
  await expectPieces(page, 11);
  await save(page, 'match');
});

test('a hint', async () => {
  const page = await open({ game: againstComputer(7) });
  await button(page, 'Hint').click();
  await page.locator('.nudge').waitFor();
  await button(page, 'Show me').click();
  await page.locator('.board .suggestion').waitFor();
  await save(page, 'hint');
});

test('why a corner is still open', async () => {
  const page = await open({ game: gameAfter('g2,g3,f4,g4,h4,g5 a8,b8 h8,i8,j8 c9,c10 c3,c4,d4'.split(' ')) });
  await button(page, 'Why?').click();
  const { x, y } = await pointOf(page, cellOf('a10'));
  await page.mouse.move(x, y);
  await expectText(page, '.why', 'leaks through the corner');
  await save(page, 'why');
});

test('a review', async () => {
  const page = await open({ route: reviewLink(gameAfter(CAPTURE_ROUND)) });
  await page.getByRole('slider').waitFor();
  await page.getByRole('progressbar').waitFor({ state: 'detached', timeout: 80_000 });
  await save(page, 'review');
});

test('an online game', async () => {
  const page = await open({});
  const { links } = await gameOnServer(page, OPENING.slice(0, 5), { clock: { seconds: 600, increment: 5 } });
  await Promise.all([open({ route: links.light }), goTo(page, links.dark)]);
  await expectPieces(page, 5);
  await save(page, 'online');
});

test('a tournament on the wall', async () => {
  const page = await open({ device: { viewport: { width: 1280, height: 720 }, colorScheme: 'dark' } });
  const names = ['Ann', 'Bob', 'Cleo', 'Dmitri', 'Eve', 'Farid', 'Greta', 'Hugo'];
  const evening = await Evening.on(page, 'Olga', names);
  await evening.organise('start');
  await evening.finishRound();
  await evening.organise('start');
  const games = [OPENING, CAPTURE_ROUND.slice(0, 9), OPENING.slice(0, 6), CAPTURE_ROUND.slice(0, 14)];
  for (const [index, moves] of games.entries()) await evening.play(index + 1, moves);
  await goTo(page, projectorLink(evening.id));
  await page.locator('.board-card [role=timer]').first().waitFor();
  await save(page, 'projector');
});
