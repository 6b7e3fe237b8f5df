import { lostBy } from '../../src/core/result';
import { readFile } from 'node:fs/promises';
import { expect, test } from 'vitest';
import { routeOf } from '../../src/lib/router/router.svelte';
import { sure } from '../../src/core/core';
import type { Colour, Search } from '../../src/core/types';
import { Analyst } from '../../src/core/engine/analyst';
import type { Engine } from '../../src/core/engine/engine';
import { GameController } from '../../src/features/play/controller.svelte';
import { remarksOf } from '../../src/features/review/commentary';
import { isError, isSerious } from '../../src/features/review/grades';
import { KeptReviews, MAX_KEPT_ROUNDS } from '../../src/features/review/kept';
import { marksOf } from '../../src/features/review/marks';
import { gameOfLink, reviewLink } from '../../src/model/links/review';
import { Review } from '../../src/features/review/review.svelte';
import { positionAt, replay } from '../../src/model/rounds';
import { estimateIn } from '../../src/table/study/estimate';
import { core, gameAfter, matchOf } from '../support/core';
import { BEFORE_DOUBLE_CAPTURE, CAPTURE_ROUND, SKIPPING_ROUND, WALLING_OFF } from '../support/rounds';
import { browser } from '../support/storage';

/** The real engine on this thread, with less work. */
function quickEngine() {
  const asked: Search[] = [];
  const engine: Engine = {
    choose: (search) => Promise.resolve(sure(core.bridge.chooseMove(search))),
    analyze(search) {
      asked.push(search);
      return Promise.resolve(sure(core.bridge.analyze({ ...search, playouts: 60 }, () => {})));
    },
  };
  return { engine, asked, analyst: new Analyst(core, engine) };
}

const twoRounds = gameAfter([], { rounds: [SKIPPING_ROUND, CAPTURE_ROUND.slice(0, 1)] });

function reviewOf(
  game = gameAfter(CAPTURE_ROUND),
  { analyst }: { analyst: Pick<Analyst, 'analyze'> } = quickEngine(),
  tabs = browser(),
  you: Colour | null = null,
) {
  return new Review({ core, analyst, kept: new KeptReviews(tabs.openTab().storage) }, sure(replay(core, game)), you);
}

async function finished(...given: Parameters<typeof reviewOf>) {
  const review = reviewOf(...given);
  await review.survey.start(1);
  return review;
}

const wordsOf = (review: Review) =>
  remarksOf(review)
    .map(({ text }) => text)
    .join(' ');

/** Light's tavern lets the whole city fall. */
const fall = gameAfter([...BEFORE_DOUBLE_CAPTURE, WALLING_OFF]);

test('a hint and a review ask the engine the very same question, with the lead from the first round', async () => {
  const forHint = quickEngine();
  const controller = new GameController({ core, ...forHint }, twoRounds, () => {});
  await controller.askHint();
  const forReview = quickEngine();
  await reviewOf(twoRounds, forReview).survey.start(1);
  expect(forHint.asked).toMatchObject([{ lead: 14 }]);
  expect(forReview.asked.at(-1)).toEqual(forHint.asked[0]);
});

test('where the values are proven, the losses add up to the result', async () => {
  const review = reviewOf();
  await review.survey.start(2);
  const { moves, round, survey } = review;
  const from = moves.findLastIndex(({ judgement }) => !judgement?.proven) + 1;
  const position = positionAt(round, from);
  const changes = moves
    .slice(from)
    .map(({ step, judgement }) => (step.outcome.mover === 'dark' ? -1 : 1) * judgement!.loss);
  const { score } = matchOf(gameAfter(CAPTURE_ROUND)).position;
  expect(changes.length).toBeGreaterThan(5);
  expect(changes.reduce((a, b) => a + b, survey.evaluationOf(position)!.margin)).toBe(score.light - score.dark);
});

test('a stopped survey carries on without asking anything twice', async () => {
  const services = quickEngine();
  const { survey } = reviewOf(gameAfter(CAPTURE_ROUND.slice(0, 6)), services);
  const first = survey.start(1);
  survey.stop();
  await first;
  expect([survey.status, survey.progress]).toEqual(['stopped', { done: 0, total: 7 }]);
  await survey.start(1);
  expect([survey.status, services.asked.length]).toEqual(['done', 7]);
});

test('a failing engine stops the survey and says so', async () => {
  const analyst = { analyze: () => Promise.reject(new Error('out of memory')) };
  const { survey } = reviewOf(twoRounds, { analyst });
  await survey.start(2);
  expect(survey.status).toBe('failed');
});

test('trying again accepts every move that is as good as the best, listed by the engine or not', async () => {
  const review = reviewOf();
  const verdicts = { accepted: 0, refused: 0 };
  review.goTo(19);
  review.tryAgain();
  const { key } = review.controller.table.position;
  const moves = review.controller.playableKinds.flatMap((kind) => sure(core.bridge.placements(key, kind)));
  const exact = sure(core.bridge.analyze({ position: key, lead: null, level: 8, seed: 1, lines: 999 }, () => {}));
  for (const move of moves) {
    review.tryAgain();
    review.controller.table.place(move);
    await expect.poll(() => review.view.name, { interval: 1 }).toBe('tried');
    const candidate = exact.candidates.find((other) => other.move === move);
    const accepted = review.view.name === 'tried' && !isError(review.view.judgement);
    expect([candidate?.proven, accepted]).toEqual([true, candidate?.margin === exact.candidates[0]?.margin]);
    verdicts[accepted ? 'accepted' : 'refused']++;
  }
  expect(verdicts.accepted).toBeGreaterThan(3);
  expect(verdicts.refused).toBeGreaterThan(0);
});

test('a link holds the whole game', () => {
  const start = matchOf(gameAfter(CAPTURE_ROUND.slice(0, 3))).position.key.text;
  const game = { rules: 'tabletop,scoring=pieces', start, rounds: [['j1', 'a6,b6,b7/a8'], []] } as const;
  const linked = {
    ...game,
    rounds: game.rounds.map((turns) => [...turns]),
    earlyResult: lostBy('dark', 'resigned'),
    computer: 'light',
  } as const;
  expect(gameOfLink(routeOf(reviewLink(linked)).parameters).value).toEqual(linked);
});

test.each([
  ['moves=a1', 'has no version'],
  ['v=2&moves=a1', 'newer version'],
  ['v=1', 'holds no moves'],
  ['v=1&moves=a1&resigned=nobody', '“resigned” must be dark or light'],
  [`v=1&moves=${'a1+'.repeat(7000)}`, 'longer than 20000 characters'],
  ['v=1&rules=chess&moves=a1', 'chess'],
  ['v=1&moves=g2,g3,f4,g4,h4,g5+a1+a1', /round 1, move 3, .a1.: a1 is occupied/],
  ['v=1&moves=g2,g3,f4,g4,h4,g5;a1', 'round 2 follows an unfinished one'],
  [`v=1&rules=rounds=1&moves=${CAPTURE_ROUND.join('+')}+a1`, /round 1, move 27, .a1.: the round is over/],
])('bad link %# is refused with its fault', (query, reason) => {
  const { value, error } = gameOfLink(new URLSearchParams(query));
  expect(value ? replay(core, value).error : error).toMatch(reason);
});

test('a forgotten capture is named as the cause of the loss', async () => {
  const review = reviewOf(gameAfter([...BEFORE_DOUBLE_CAPTURE, `${WALLING_OFF}/g2`], { rules: 'tabletop' }));
  await review.survey.start(1);
  review.goTo(4);
  expect(wordsOf(review)).toMatch(/^A blunder: it loses .* It leaves g2 standing\. /);
});

test('a game played on from the analysis board is asked about without a lead, as it was there', async () => {
  const start = matchOf(gameAfter(CAPTURE_ROUND.slice(0, 12))).position.key.text;
  const game = gameAfter(CAPTURE_ROUND.slice(12, 13), { start });
  const forHint = quickEngine();
  await new GameController({ core, ...forHint }, game, () => {}).askHint();
  const forReview = quickEngine();
  await reviewOf(game, forReview).survey.start(1);
  expect([...forHint.asked, ...forReview.asked].map(({ lead }) => lead)).toEqual([null, null, null]);
});

test('the next mistake may lie in the next round', async () => {
  const blunder = [...BEFORE_DOUBLE_CAPTURE, WALLING_OFF];
  const review = reviewOf(gameAfter([], { rounds: [SKIPPING_ROUND, blunder] }));
  await review.survey.start(1);
  review.goTo(SKIPPING_ROUND.length, review.rounds[0]);
  review.goToNextMistake();
  expect(review.round).toBe(review.rounds[1]);
  expect(review.move?.judgement?.loss).toBeGreaterThanOrEqual(2);
});

test('a review opens on the worst move, unless the person has gone elsewhere', async () => {
  const review = await finished(twoRounds);
  expect(review.move?.judgement?.loss).toBe(Math.max(...review.allMoves.map(({ judgement }) => judgement!.loss)));
  const browsed = reviewOf(fall);
  browsed.step(1);
  await browsed.survey.start(1);
  expect(browsed.at).toBe(1);
});

test('the walk from mistake to mistake meets each of the person’s own, and comes round again', async () => {
  const review = await finished(undefined, undefined, undefined, 'light');
  const own = review.moves.filter(({ step, judgement }) => step.outcome.mover === 'light' && isSerious(judgement));
  const opening = review.at;
  const met = own.map(() => (review.goToNextMistake(), review.at));
  expect(own.length).toBeGreaterThan(1);
  expect(met.toSorted((a, b) => a - b)).toEqual(own.map(({ number }) => number));
  expect(review.at).toBe(opening);
});

test('a blunder names its punishment, which can be stepped through to the end beside the better line', async () => {
  const review = await finished(fall, undefined, undefined, 'light');
  const { table } = review.controller;
  const { built } = review.move!.step.outcome;
  const { best } = review.move!.judgement!;
  expect(wordsOf(review)).toMatch(
    /This lets Dark build the \w+ at \w+, which captures .*your \w+.* and claims \d+ squares\./,
  );
  expect(marksOf(review)).toMatchObject({ mistake: built.cells, suggestion: best.cells });
  review.showReason();
  expect(wordsOf(review)).toContain(`claims ${table.turns.at(-1)?.gained.length} squares`);
  expect(table.position.pieces).not.toContainEqual(built);
  while (review.canStep(1)) review.step(1);
  expect(wordsOf(review)).toMatch(/This line ends with Dark \d+ ahead/);
  const { lost } = marksOf(review).stakes!;
  expect(lost.length).toBeGreaterThan(10);
  review.showLine('better');
  expect(table.turns.at(-1)?.turn).toBe(best.move);
  expect(marksOf(review)).toMatchObject({ mistake: built.cells, suggestion: best.cells, stakes: { won: lost } });
});

test('a review is kept, so another visit asks nothing and says the same', async () => {
  const tabs = browser();
  const first = await finished(fall, quickEngine(), tabs);
  const services = quickEngine();
  const second = reviewOf(fall, services, tabs);
  expect([second.survey.status, second.at, wordsOf(second)]).toEqual(['done', first.at, wordsOf(first)]);
  await second.survey.start(1);
  expect(services.asked).toEqual([]);
});

test('a kept analysis with an impossible move is worked out again', async () => {
  const tabs = browser();
  const first = await finished(fall, quickEngine(), tabs);
  const { move } = first.move!.judgement!.best;
  tabs.items['cathedral.reviews'] = tabs.items['cathedral.reviews']!.replaceAll(`"${move}"`, '"z99"');
  const services = quickEngine();
  expect(wordsOf(await finished(fall, services, tabs))).toBe(wordsOf(first));
  expect(services.asked.length).toBeGreaterThan(0);
});

test('only the latest rounds are kept', () => {
  const kept = new KeptReviews(browser().openTab().storage);
  const [round] = sure(replay(core, gameAfter(CAPTURE_ROUND)));
  const rounds = Array.from({ length: MAX_KEPT_ROUNDS + 1 }, (_, darkLead) => ({ ...round!, darkLead }));
  const appraisal = { solved: false, candidates: [{ move: 'a1', margin: 1, proven: false, line: [] }] };
  for (const each of rounds) kept.add(each, 3, appraisal);
  expect(rounds.map((each) => kept.of(each)[3])).toEqual(rounds.map((_, index) => (index > 0 ? appraisal : undefined)));
});

test('one move’s exact margin is not shown as the position’s', async () => {
  const moves = (await readFile('../tests/data/round.txt', 'utf8')).trim().split('\n').slice(1);
  const { position } = matchOf(gameAfter(moves.slice(0, 12)));
  const analysis = sure(
    core.bridge.analyze({ position: position.key, lead: null, ...core.catalogue.review }, () => {}),
  );
  // g3,h3,g4,h4 wins by 2.
  expect(analysis.candidates[0]).toMatchObject({ move: moves[12], margin: 1, proven: true });
  expect(estimateIn(analysis)).toEqual({ leader: 'light', by: '1.0', proven: false });
  expect(sure(core.bridge.evaluate(position.key, analysis))).toEqual({ margin: -1, proven: false });
  expect(sure(core.bridge.judge(position.key, moves[12]!, analysis, null))?.proven).toBe(false);
});
