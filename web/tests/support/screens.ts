/** The way to every screen and dialog of the app, in English, and what must be in sight there. */
import type { Page } from 'playwright-core';
import { sure } from '../../src/core/core';
import type { SavedGame } from '../../src/model/games/savedGame';
import { cellOf } from '../../src/lib/cells';
import type { Language } from '../../src/lib/messages/languages';
import { editorLinkTo } from '../../src/model/links/editor';
import { reviewLink } from '../../src/model/links/review';
import { PUZZLES } from '../../src/features/puzzles/collection';
import { stored, storedGames } from './browser';
import { core, gameAfter, matchOf } from './core';
import { choose } from './files';
import { STORED_PROGRESS } from './progress';
import { BEFORE_DOUBLE_CAPTURE, CAPTURE_ROUND, SKIPPING_ROUND, WALLING_OFF } from './rounds';
import { pointOf, supplyButton } from './screen';
import { LOBBY_SCREENS } from './screens/lobby';
import { PLAYER_SCREENS } from './screens/players';
import { CLOCK, inTurn, press, TURN, until, type Screen } from './screens/steps';
import { TABLE_SCREENS } from './screens/table';
import { TOURNAMENT_SCREENS } from './screens/tournaments';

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
  'what is proven': { route: '#openings', steps: (page) => page.locator('summary').click() },
  'my games': { route: '#games', storage: storedGames(played, finished, early) },
  'opening a record': { route: '#open' },
  'a record': {
    route: '#open',
    steps: inTurn((page) => choose(page, 'club.sgf', Buffer.from(RECORD)), until('.moves')),
  },
  'a wrong address': { route: '#nowhere' },
  ...LOBBY_SCREENS,
  ...TABLE_SCREENS,
  ...PLAYER_SCREENS,
  ...TOURNAMENT_SCREENS,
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
