import type { Step } from '../../core/step';
import { COLOURS, type Colour, type Judgement, type LineName, type MoveReason } from '../../core/types';
import { clamp } from '../../lib/cells';
import { positionAt, subjectOf, type PlayedRound } from '../../model/rounds';
import { Controller } from '../../table/controller.svelte';
import { Sandbox } from '../../table/sandbox.svelte';
import type { Suggested } from '../../table/why/why.svelte';
import { isError, isSerious, judge, worstFirst, type GradedMove } from './grades';
import { linesOf, type Lines } from './lines';
import { Survey, type SurveyServices } from './survey.svelte';

/** What stands on the board in place of the move that was played, if anything does. */
export type View =
  | { name: 'played' | 'trying' | 'judging' | 'failed' }
  | { name: 'line'; line: LineName; /** From 0, which is the move itself. */ step: number }
  | { name: 'tried'; judgement: Judgement; reason: MoveReason | undefined };

/** Looking back over a match: which move is on the board, where it leads, and the tries at a better one. */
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
  /** Until the person goes somewhere, the board shows the worst move that has been found. */
  seeksWorst = $state(true);

  readonly moves: GradedMove[] = $derived.by(() => this.survey.movesOf(this.round));
  readonly allMoves: GradedMove[] = $derived.by(() => this.rounds.flatMap((round) => this.survey.movesOf(round)));

  // These stand apart so that the lines are played out once for a move, and not after every search.
  readonly #step = $derived.by(() => this.round.steps[this.at - 1]);
  readonly #before = $derived.by(() => positionAt(this.round, this.at - 1));
  readonly #appraisalBefore = $derived.by(() => this.survey.appraisalOf(this.#before));
  readonly #appraisalAfter = $derived.by(() => this.survey.appraisalOf(positionAt(this.round, this.at)));
  readonly lines: Lines | null = $derived.by(() => {
    const [step, before] = [this.#step, this.#appraisalBefore];
    if (!step || !before) return null;
    return linesOf(this.controller.core, this.#before, step.outcome.turn, before, this.#appraisalAfter);
  });

  readonly #services: SurveyServices;
  #judging = new AbortController();

  constructor(services: SurveyServices, rounds: readonly PlayedRound[], you: Colour | null) {
    const [first] = rounds;
    if (!first) throw new Error('A review needs a round.');
    this.rounds = rounds;
    this.you = you;
    this.#services = services;
    this.round = $state.raw(first);
    this.survey = new Survey(services, rounds);
    this.controller = new Controller(new Sandbox(services.core, first.start));
    this.controller.table.onturn = (outcome) => void this.#judge({ outcome, after: this.controller.table.position });
    this.controller.why.suggested = () => this.suggested;
    this.survey.onprogress = () => this.#seekWorst();
    this.#goTo(0, first);
    this.#seekWorst();
  }

  get move(): GradedMove | undefined {
    return this.moves[this.at - 1];
  }

  /** The better move, while it is outlined on the board. */
  get suggested(): Suggested | undefined {
    const { view, move, you } = this;
    const shown = view.name === 'line' ? view.step === 0 : view.name === 'played' && isError(move?.judgement);
    const [best] = this.#appraisalBefore?.candidates ?? [];
    if (!shown || !best || !move?.judgement) return undefined;
    return { position: this.#before, candidate: { ...best, ...move.judgement.best }, you };
  }

  /** After the match's last mistake comes its first. */
  get nextMistake(): GradedMove | undefined {
    const mistakes = this.#personal(isSerious);
    const distance = ({ round, number }: GradedMove) =>
      this.rounds.indexOf(round) - this.rounds.indexOf(this.round) || number - this.at;
    return mistakes.find((move) => distance(move) > 0) ?? mistakes.find((move) => distance(move) < 0);
  }

  goToNextMistake(): void {
    const to = this.nextMistake;
    if (to) this.goTo(to.number, to.round);
  }

  goTo(at: number, round = this.round): void {
    this.seeksWorst = false;
    this.#goTo(at, round);
  }

  /** Along the line that is shown, or else along the match. */
  step(step: 1 | -1): void {
    const { view } = this;
    if (!this.canStep(step)) return;
    if (view.name === 'line') return this.showLine(view.line, view.step + step);
    const to = this.#neighbour(step);
    if (to) this.goTo(to.at, to.round);
  }

  canStep(step: 1 | -1): boolean {
    const { view } = this;
    return (view.name === 'line' ? this.lines?.[view.line][view.step + step] : this.#neighbour(step)) !== undefined;
  }

  /** Opens the line in which the reason comes about. The played move is on the board already, so its answer follows. */
  showReason(): void {
    const comparison = this.lines?.comparison;
    if (comparison?.shownBy === 'played') this.showLine('played', Math.min(1, comparison.reason.step));
    else this.showLine('better');
  }

  showLine(line: LineName, wanted = 0): void {
    const steps = this.lines?.[line];
    if (!steps || !this.move?.judgement) return;
    const step = clamp(wanted, 0, steps.length - 1);
    this.seeksWorst = false;
    this.#show({ name: 'line', line, step }, [...this.#earlierSteps, ...steps.slice(0, step + 1)]);
  }

  tryAgain(): void {
    if (!this.move) return;
    this.seeksWorst = false;
    this.#show({ name: 'trying' }, this.#earlierSteps);
  }

  stop(): void {
    this.#judging.abort();
    this.survey.stop();
  }

  get #earlierSteps(): Step[] {
    return this.round.steps.slice(0, this.at - 1);
  }

  /** Against the computer the person's own such moves, if there are any. Otherwise anyone's. */
  #personal(isWanted: (judgement?: Judgement) => boolean): GradedMove[] {
    const moves = this.allMoves.filter(({ judgement }) => isWanted(judgement));
    const own = moves.filter(({ step }) => step.outcome.mover === this.you);
    return own.length > 0 ? own : moves;
  }

  #seekWorst(): void {
    if (!this.seeksWorst || this.controller.why.isOpen) return;
    const [worst] = worstFirst(this.#personal(isError));
    if (worst && worst.step !== this.#step) this.#goTo(worst.number, worst.round);
  }

  /** The end of one round leads on to the start of the next. */
  #neighbour(step: 1 | -1): { at: number; round: PlayedRound } | undefined {
    const at = this.at + step;
    if (at >= 0 && at <= this.round.steps.length) return { at, round: this.round };
    const round = this.rounds[this.rounds.indexOf(this.round) + step];
    return round && { at: step > 0 ? 0 : round.steps.length, round };
  }

  #goTo(at: number, round: PlayedRound): void {
    this.survey.urgent = this.round = round;
    this.at = clamp(at, 0, round.steps.length);
    this.#show({ name: 'played' }, round.steps.slice(0, this.at));
  }

  #show(view: View, steps: Step[]): void {
    this.#judging.abort();
    this.view = view;
    this.controller.table.people = view.name === 'trying' ? COLOURS : [];
    this.controller.table.show(this.round.start, steps);
  }

  async #judge(step: Step): Promise<void> {
    const { signal } = (this.#judging = new AbortController());
    const { core, analyst } = this.#services;
    const position = this.#before;
    this.controller.table.people = [];
    this.view = { name: 'judging' };
    try {
      const before = this.#appraisalBefore ?? (await analyst.analyze(subjectOf(this.round, position), signal));
      const listed = judge(core, position, step, before, null);
      const settled = (listed && !isError(listed)) || !step.after.toMove;
      const after = settled ? null : await analyst.analyze(subjectOf(this.round, step.after), signal);
      const judgement = judge(core, position, step, before, after);
      const reason = core.bridge.explainMistake(position.key, step.outcome.turn, before, after).value?.reason;
      this.view = judgement ? { name: 'tried', judgement, reason } : { name: 'failed' };
    } catch {
      if (!signal.aborted) this.view = { name: 'failed' };
    }
  }
}
