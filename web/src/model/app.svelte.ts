import { highestLevel, sure, type Core } from '../core/core';
import { Analyst } from '../core/engine/analyst';
import type { Engine } from '../core/engine/engine';
import { Backup } from './backup/backup.svelte';
import { isExport } from './backup/file';
import { Blunders } from './blunders';
import { newGame, rematchOf, replay, type SavedGame } from './games/savedGame';
import { adviseLevel, resultsOf } from './games/results';
import { entryOf } from './games/entry';
import { Library } from './games/library.svelte';
import { preferences } from '../lib/preferences.svelte';
import { OpenFile } from './records/openFile.svelte';
import { Seats } from './seats.svelte';
import { defaultSettings, settingsFormat, type Settings } from './settings';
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
    this.seats = new Seats(core, this.storage);
    this.openFile = new OpenFile(core, tabStore);
    this.work = new SavedWork(this.storage);
    this.sources = new Sources(this.storage);
    this.#settings = this.storage.keep(settingsFormat(core), defaultSettings(core));
    preferences.keepIn(this.storage);
    this.backup = new Backup(this);
  }

  get settings(): Settings {
    return this.#settings.value;
  }

  changeSettings(changes: Partial<Settings>): void {
    this.#settings.update((settings) => ({ ...settings, ...changes }));
  }

  /** Opens a new game under the chosen options, but for those changes. */
  startGame(changes: Partial<SavedGame> = {}): void {
    const game = { ...newGame(this.settings), ...changes };
    this.library.save(entryOf(game, sure(replay(this.core, game)), Date.now()));
    router.go(linkTo('game', { id: game.id }));
  }

  rematch(game: SavedGame, level?: number): void {
    if (level !== undefined) this.changeSettings({ level });
    this.startGame(rematchOf(game, level));
  }

  levelAdviceAfter({ id, level }: SavedGame) {
    const { listed } = this.library;
    const isLatestResult = listed.find((entry) => resultsOf([entry]).length > 0)?.game.id === id;
    return isLatestResult ? adviseLevel(resultsOf(listed), level, highestLevel(this.core)) : null;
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
