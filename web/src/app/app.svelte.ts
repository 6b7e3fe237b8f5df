import { highestLevel, type Core } from '../core/core';
import { Analyst } from '../engine/analyst';
import type { Engine } from '../engine/engine';
import { GameController } from '../game/controller.svelte';
import type { Game } from '../game/game.svelte';
import { newGame, rematchOf, savedGameFormat, type SavedGame } from '../game/savedGame';
import { adviseLevel, resultsFormat, withResult, type Result } from '../levels/results';
import { defaultSettings, settingsFormat, type Settings } from '../setup/settings';
import { router } from './router.svelte';
import { Slot, type Store } from '../storage/slot';

/** What outlives any one screen: the options, the game and the results, each kept in storage as it changes. */
export class App {
  readonly core: Core;
  readonly engine: Engine;
  readonly analyst: Analyst;
  settings: Settings;
  controller = $state.raw<GameController | null>(null);
  notices = $state.raw<string[]>([]);
  #results: Result[];

  readonly #slots: { settings: Slot<Settings>; game: Slot<SavedGame>; results: Slot<Result[]> };
  /** A failing store fails on every move, and saying so once is enough. */
  readonly #warned: string[] = [];

  constructor(core: Core, engine: Engine, store: () => Store) {
    const warn = (message: string) => this.#warn(message);
    this.core = core;
    this.engine = engine;
    this.analyst = new Analyst(core, engine);
    this.#slots = {
      settings: new Slot(settingsFormat(core), store, warn),
      game: new Slot(savedGameFormat(core), store, warn),
      results: new Slot(resultsFormat, store, warn),
    };
    this.settings = $state.raw(this.#slots.settings.load() ?? defaultSettings(core));
    this.#results = $state.raw(this.#slots.results.load() ?? []);
    const saved = this.#slots.game.load();
    if (saved) this.#open(saved);
  }

  get hasUnfinishedGame(): boolean {
    const game = this.controller?.game;
    return game !== undefined && game.match.phase !== 'match-over' && game.canUndo;
  }

  get levelAdvice() {
    const saved = this.controller?.game.saved;
    return saved?.computer ? adviseLevel(this.#results, saved.level, highestLevel(this.core)) : null;
  }

  changeSettings(changes: Partial<Settings>): void {
    this.settings = { ...this.settings, ...changes };
    this.#slots.settings.save(this.settings);
  }

  /** Opens a new game under the chosen options, but for those changes. */
  startGame(changes: Partial<SavedGame> = {}): void {
    this.#begin({ ...newGame(this.settings), ...changes });
    router.go('#game');
  }

  rematch(level?: number): void {
    if (level) this.changeSettings({ level });
    if (this.controller) this.#begin(rematchOf(this.controller.game.saved, level));
  }

  dismiss(notice: string): void {
    this.notices = this.notices.filter((other) => other !== notice);
  }

  #begin(saved: SavedGame): void {
    this.#open(saved);
    this.#slots.game.save(saved);
  }

  #open(saved: SavedGame): void {
    this.controller?.stop();
    this.controller = new GameController(this, saved, (game) => this.#record(game));
  }

  #record({ saved, match }: Game): void {
    this.#slots.game.save(saved);
    if (match.phase !== 'match-over' || !saved.computer) return;
    const result = match.winner === null ? 'drawn' : match.winner === saved.computer ? 'lost' : 'won';
    this.#results = withResult(this.#results, { game: saved.id, level: saved.level, result });
    this.#slots.results.save(this.#results);
  }

  #warn(message: string): void {
    if (this.#warned.includes(message)) return;
    this.#warned.push(message);
    this.notices = [...this.notices, message];
  }
}
