import type { Core } from '../../core/core';
import { COLOURS, type Colour, type Judgement } from '../../core/types';
import type { Analyst } from '../../core/engine/analyst';
import { Controller } from '../../table/controller.svelte';
import { Sandbox } from '../../table/sandbox.svelte';
import { stepFrom, type Step } from '../../core/step';
import { judge, turningPoints, type GradedMove } from './grades';
import { positionAt, subjectOf, type PlayedRound } from '../../model/rounds';
import { Survey } from './survey.svelte';

/** What stands on the board in place of the move that was played, if anything does. */
export type View =
  | { name: 'played' | 'better' | 'trying' | 'judging' | 'failed'; judgement?: undefined }
  | { name: 'tried'; judgement: Judgement };

/** Looking back over a match: which move is on the board, and the tries at a better one. */
export class Review {
  readonly rounds: readonly PlayedRound[];
  readonly survey: Survey;
  readonly controller: Controller<Sandbox>;
  /** The person's colour against the computer. */
  readonly you: Colour | null;
  round: PlayedRound;
  /** How many of the round's moves are on the board. */
  at = $state(0);
  view = $state.raw<View>({ name: 'played' });
  readonly moves: GradedMove[] = $derived.by(() => this.survey.movesOf(this.round));

  readonly #analyst: Pick<Analyst, 'analyze'>;
  #judging = new AbortController();

  constructor(core: Core, analyst: Pick<Analyst, 'analyze'>, rounds: readonly PlayedRound[], you: Colour | null) {
    const [first] = rounds;
    if (!first) throw new Error('A review needs a round.');
    this.rounds = rounds;
    this.you = you;
    this.#analyst = analyst;
    this.round = $state.raw(first);
    this.survey = new Survey(core, analyst, rounds);
    this.controller = new Controller(new Sandbox(core, first.start));
    this.controller.table.onturn = (outcome) => void this.#judge({ outcome, after: this.controller.table.position });
    this.goTo(0);
  }

  get move(): GradedMove | undefined {
    return this.moves[this.at - 1];
  }

  /** The next that lies ahead in the match: the person's own against the computer, and otherwise anyone's. */
  get nextTurningPoint(): { at: number; round: PlayedRound } | undefined {
    const pointsIn = (round: PlayedRound) =>
      (this.you ? [this.you] : COLOURS)
        .flatMap((colour) => turningPoints(this.survey.movesOf(round), colour))
        .map(({ number }) => ({ at: number, round }))
        .sort((a, b) => a.at - b.at);
    return this.rounds
      .slice(this.rounds.indexOf(this.round))
      .flatMap(pointsIn)
      .find(({ at, round }) => round !== this.round || at > this.at);
  }

  goToNextTurningPoint(): void {
    const to = this.nextTurningPoint;
    if (to) this.goTo(to.at, to.round);
  }

  goTo(at: number, round = this.round): void {
    this.survey.urgent = this.round = round;
    this.at = Math.min(Math.max(at, 0), round.steps.length);
    this.#show('played', round.steps.slice(0, this.at));
  }

  /** The end of one round leads on to the start of the next. */
  neighbour(step: 1 | -1): { at: number; round: PlayedRound } | undefined {
    const at = this.at + step;
    if (at >= 0 && at <= this.round.steps.length) return { at, round: this.round };
    const round = this.rounds[this.rounds.indexOf(this.round) + step];
    return round && { at: step > 0 ? 0 : round.steps.length, round };
  }

  step(step: 1 | -1): void {
    const to = this.neighbour(step);
    if (to) this.goTo(to.at, to.round);
  }

  showBetter(): void {
    const best = this.move?.judgement?.best;
    if (best) this.#show('better', [...this.#earlierSteps, stepFrom(this.controller.core, this.#before, best.move)]);
  }

  tryAgain(): void {
    if (this.move) this.#show('trying', this.#earlierSteps);
  }

  stop(): void {
    this.#judging.abort();
    this.survey.stop();
  }

  get #before() {
    return positionAt(this.round, this.at - 1);
  }

  get #earlierSteps(): Step[] {
    return this.round.steps.slice(0, this.at - 1);
  }

  #show(name: 'played' | 'better' | 'trying', steps: Step[]): void {
    this.#judging.abort();
    this.view = { name };
    this.controller.table.people = name === 'trying' ? COLOURS : [];
    this.controller.table.show(this.round.start, steps);
  }

  async #judge(step: Step): Promise<void> {
    const { signal } = (this.#judging = new AbortController());
    this.controller.table.people = [];
    this.view = { name: 'judging' };
    try {
      const { core } = this.controller;
      const before = await this.#analyst.analyze(subjectOf(this.round, this.#before), signal);
      const judgement =
        judge(core, this.#before, step, before) ??
        judge(core, this.#before, step, before, await this.#analyst.analyze(subjectOf(this.round, step.after), signal));
      this.view = judgement ? { name: 'tried', judgement } : { name: 'failed' };
    } catch {
      if (!signal.aborted) this.view = { name: 'failed' };
    }
  }
}
