/** The way to every screen and dialog of the app, in English, and what must be in sight there. */
import type { Page } from 'playwright-core';
import { sure } from '../../src/core/core';
import type { SavedGame } from '../../src/model/games/savedGame';
import { cellOf } from '../../src/lib/cells';
import type { Language } from '../../src/lib/messages/languages';
import { editorLinkTo } from '../../src/model/links/editor';
import { onlineLink } from '../../src/model/links/online';
import { reviewLink } from '../../src/model/links/review';
import { PUZZLES } from '../../src/features/puzzles/collection';
import { stored, storedGames, type Visit } from './browser';
import { core, gameAfter, matchOf } from './core';
import { choose } from './files';
import { askServer, expectPieces, gameOnServer, goTo } from './online';
import { STORED_PROGRESS } from './progress';
import { BEFORE_DOUBLE_CAPTURE, CAPTURE_ROUND, SKIPPING_ROUND, WALLING_OFF } from './rounds';
import { button, pointOf, supplyButton } from './screen';

export interface Screen extends Visit {
  steps?: (page: Page) => Promise<unknown>;
  /** Selectors. */
  inSight?: string[];
}

const press =
  (...names: (string | RegExp)[]) =>
  async (page: Page) => {
    for (const name of names) await button(page, name).first().click();
  };

const until = (selector: string) => (page: Page) => page.locator(selector).first().waitFor();

const inTurn =
  (...steps: ((page: Page) => Promise<unknown>)[]) =>
  async (page: Page) => {
    for (const step of steps) await step(page);
  };

const tapOn = (square: string) => async (page: Page) => {
  const { x, y } = await pointOf(page, cellOf(square));
  await page.mouse.click(x, y);
};

/** With a second round of that many moves, or as many as it takes. */
function inSecondRound(moveCount: number, changes: Partial<SavedGame> = {}): SavedGame {
  const moves: string[] = [];
  const game = gameAfter([], { ...changes, rounds: [SKIPPING_ROUND, moves] });
  while (moves.length < moveCount && matchOf(game).phase === 'playing') {
    const position = matchOf(game).position.key;
    moves.push(sure(core.bridge.chooseMove({ position, lead: null, level: 1, seed: 1 })));
  }
  return game;
}

const early = gameAfter(CAPTURE_ROUND.slice(0, 5), { computer: 'light', level: 6 });
const late = inSecondRound(15);
const finished = gameAfter(SKIPPING_ROUND, { id: 8, computer: 'dark', level: 2 });
const played = inSecondRound(Infinity, { id: 9, computer: 'dark', level: 2 });
const editor = editorLinkTo(core, matchOf(gameAfter(CAPTURE_ROUND.slice(0, 12))).position);
const analysis = `#analysis?v=1&rules=standard&moves=${CAPTURE_ROUND.slice(0, 18).join('+')}`;
/** The end of a round, which is quick to analyse. */
const review = reviewLink(
  gameAfter(CAPTURE_ROUND.slice(14), { start: matchOf(gameAfter(CAPTURE_ROUND.slice(0, 14))).position.key.text }),
);
const untilReviewed = inTurn(until('.commentary'), (page) =>
  page.getByRole('progressbar').waitFor({ state: 'detached' }),
);
const RECORD = `(;GM[Cathedral]PB[Ann]PW[Bob]DT[2026-03-01];W[${CAPTURE_ROUND[0]}]C[A quiet start](;B[a1];W[j1])(;B[a2]))`;
const CLOCK = { clock: { seconds: 3600, increment: 5 } };
const TURN = '.status h2';

async function sitOnline(page: Page) {
  const game = await gameOnServer(page, CAPTURE_ROUND.slice(0, 5), CLOCK);
  await goTo(page, game.links.dark);
  await expectPieces(page, 5);
  return (request: Record<string, unknown>) =>
    askServer(page, [{ type: 'open', game: game.id, secret: game.secrets.light }, request]);
}

export const SCREENS: Record<string, Screen> = {
  'the first screen': {},
  'the first screen, with games': { storage: { ...storedGames(played, early), ...STORED_PROGRESS } },
  'playing together': { route: '#together', inSight: ['footer .primary'] },
  'a match on the clock': {
    game: { ...late, ...CLOCK, names: { dark: 'Alexandra', light: 'Maximilian' } },
    inSight: [TURN, '[role=timer]'],
  },
  progress: { route: '#progress', storage: STORED_PROGRESS },
  'a blunder': {
    route: '#puzzles',
    storage: STORED_PROGRESS,
    steps: inTurn(press('Put them right'), until('.status')),
  },
  'the options': { steps: press(/^Options/) },
  'the settings': { steps: press(/^Settings/) },
  'a match': { game: early, steps: (page) => supplyButton(page, 'infirmary').click(), inSight: [TURN, '.advice'] },
  'a second round': { game: late },
  'a declared capture': {
    game: gameAfter(BEFORE_DOUBLE_CAPTURE, { rules: 'tabletop', declaring: { move: WALLING_OFF, taken: [] } }),
    inSight: ['.advice'],
  },
  'a hint': {
    game: gameAfter(CAPTURE_ROUND.slice(0, 13)),
    steps: inTurn(
      (page) => page.keyboard.press('h'),
      until('.hint[aria-busy=false]'),
      (page) => page.keyboard.press('h'),
      until('.hint[aria-busy=false] .line'),
    ),
    inSight: [TURN, '.hint .candidates', '.hint .line'],
  },
  'an answer': { game: early, steps: inTurn(tapOn('j10'), until('.why')), inSight: ['.why'] },
  'the help': { game: early, steps: press('Help') },
  resigning: { game: early, steps: press('Resign') },
  'the end of a round': { game: finished, steps: until('dialog'), inSight: ['.table .board', 'dialog .primary'] },
  'the end of a match': { game: played, steps: until('dialog'), inSight: ['.table .board', 'dialog .primary'] },
  'a review': { route: review, steps: untilReviewed, inSight: ['.turning-points', '.commentary'] },
  'a line of a review': {
    route: review,
    steps: inTurn(untilReviewed, press('Show me')),
    inSight: ['.lines', '.commentary'],
  },
  'the analysis board': { route: analysis, steps: until('.status') },
  'the editor': { route: editor, inSight: ['.tally', '.controls'] },
  sharing: { route: editor, steps: press('Share') },
  'a position string': { route: editor, steps: press('Text') },
  'playing on': { route: editor, steps: press('Play') },
  'the house rules': { route: editor, steps: (page) => page.getByLabel('Rules').selectOption('') },
  'the lessons': { route: '#learn' },
  'a lesson': { route: '#learn?lesson=pairs' },
  'the rules': { route: '#rules' },
  'the puzzles': { route: '#puzzles' },
  'a puzzle': { route: `#puzzles?id=${PUZZLES[0]?.id}` },
  'the openings': { route: '#openings' },
  'my games': { route: '#games', storage: storedGames(played, finished, early) },
  'opening a record': { route: '#open' },
  'a record': {
    route: '#open',
    steps: inTurn((page) => choose(page, 'club.sgf', Buffer.from(RECORD)), until('.moves')),
  },
  'a wrong address': { route: '#nowhere' },
  'the lobby': {
    async steps(page) {
      const rules = 'wood,head-start=dark:2,bonus=dark:12';
      await askServer(page, [{ type: 'create', secret: 'b'.repeat(32), name: 'Bartholomew', rules, listed: true }]);
      await sitOnline(page);
      await goTo(page, '#online');
      await page.getByRole('radio', { name: 'Opponent' }).check();
      await page.getByText('Only this computer').click();
      await inTurn(until('.challenges a'), until('.your-turn'))(page);
    },
  },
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

/** As another tab would, so that whatever is open stays open. */
export async function switchLanguage(page: Page, language: Language, more: object = {}): Promise<void> {
  await page.evaluate(
    (value) => {
      localStorage.setItem('cathedral.preferences', value);
      dispatchEvent(new StorageEvent('storage'));
    },
    stored({ language, ...more }),
  );
  await page.locator(`html[lang=${language}]`).waitFor({ state: 'attached' });
}

/** Waits for the page to settle at that size, with the fonts that its words need. */
export async function resize(page: Page, size: { width: number; height: number }): Promise<void> {
  await page.setViewportSize(size);
  await page.evaluate(async () => {
    await new Promise(requestAnimationFrame);
    await document.fonts.ready;
    await new Promise(requestAnimationFrame);
  });
}
