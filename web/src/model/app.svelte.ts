import { opponentOf, sure, type Core } from '../core/core';
import { Analyst } from '../core/engine/analyst';
import type { Engine } from '../core/engine/engine';
import { Backup } from './backup/backup.svelte';
import { isExport } from './backup/file';
import { Blunders } from './blunders';
import { newGame, replay, type SavedGame } from './games/savedGame';
import { entryOf } from './games/entry';
import { Library } from './games/library.svelte';
import { preferences } from '../lib/preferences.svelte';
import { OpenFile } from './records/openFile.svelte';
import { levelFor, matchResultsFormat, matchScale } from './ratings/matches';
import { PUZZLE_SCALE, puzzleResultsFormat } from './ratings/puzzles';
import { Rating } from './ratings/rating';
import { seatedAs } from './ruleWords';
import { Seats } from './seats.svelte';
import { DEFAULT_SETTINGS, settingsFormat, type Settings } from './settings';
import { SavedWork } from './work/savedWork';
import { Sources } from './work/sources';
import type { Kept } from '../lib/storage/kept.svelte';
import { Storage } from '../lib/storage/storage.svelte';
import type { Store } from '../lib/storage/slot';
import { linkTo, router } from '../lib/router/router.svelte';

/** What outlives any one screen: the engine, the options for a new game, and the games. */
export class App {
  readonly core: Core;
  readonly engine: Engine;
  readonly analyst: Analyst;
  readonly storage: Storage;
  readonly library: Library;
  readonly blunders: Blunders;
  readonly rating: Rating;
  readonly puzzleRating: Rating;
  readonly seats: Seats;
  readonly openFile: OpenFile;
  readonly work: SavedWork;
  readonly sources: Sources;
  readonly backup: Backup;
  readonly #settings: Kept<Settings>;

  /** `tabStore` is this tab's own, and lasts until it is closed. */
  constructor(core: Core, engine: Engine, store: () => Store, tabStore?: () => Store) {
    this.core = core;
    this.engine = engine;
    this.analyst = new Analyst(core, engine);
    this.storage = new Storage(store);
    this.library = new Library(core, this.storage);
    this.blunders = new Blunders(this.storage, this.library);
    this.rating = new Rating(this.storage, matchResultsFormat, matchScale(core));
    this.puzzleRating = new Rating(this.storage, puzzleResultsFormat, PUZZLE_SCALE);
    this.seats = new Seats(core, this.storage);
    this.openFile = new OpenFile(core, tabStore);
    this.work = new SavedWork(this.storage);
    this.sources = new Sources(this.storage);
    this.#settings = this.storage.keep(settingsFormat(core), DEFAULT_SETTINGS);
    preferences.keepIn(this.storage);
    this.backup = new Backup(this);
  }

  get settings(): Settings {
    return this.#settings.value;
  }

  changeSettings(changes: Partial<Settings>): void {
    this.#settings.update((settings) => ({ ...settings, ...changes }));
  }

  /** The level that suits the rating. Someone who played before there was one goes on at their latest level. */
  get suitableLevel(): number {
    const latest = this.library.listed.find(({ game }) => game.computer && !game.start)?.game;
    return this.rating.history.length === 0 && latest ? latest.level : levelFor(this.core, this.rating.value);
  }

  /** The next opponent. */
  get level(): number {
    return this.settings.level ?? this.suitableLevel;
  }

  /** Opens a new game against the computer under the chosen options, but for those changes. */
  startGame(changes: Partial<SavedGame> = {}): void {
    const { colour, rules, previews } = this.settings;
    const own = colour !== 'random' ? colour : Math.random() < 0.5 ? 'dark' : 'light';
    const chosen = { computer: opponentOf(own), level: this.level, rules: seatedAs(this.core, rules, own), previews };
    const game = newGame({ ...chosen, ...changes });
    this.library.save(entryOf(game, sure(replay(this.core, game)), Date.now()));
    router.go(linkTo('game', { id: game.id }));
  }

  /** Opens a record or imports an export, whichever it is. Returns the screen that shows it, or null for a refusal. */
  async receive(given: File | string): Promise<string | null> {
    if (!(await isExport(given))) return (await this.openFile.open(given)) ? '#open' : null;
    if (given === this.openFile.draft) this.openFile.draft = '';
    await this.backup.import(given);
    return '#games?show=export';
  }

  /** Takes in what other tabs have written. */
  refresh(): void {
    this.storage.refresh();
    this.library.refresh();
    this.seats.refresh();
  }
}

export interface ScreenProps {
  app: App;
  parameters: URLSearchParams;
}
