import type { ByColour, Colour } from '../../../core/types';
import { playSound } from '../../../lib/sound/sounds';
import { phraseInWords } from '../net/phrases';
import type { Info } from '../net/protocol';
import { tell } from './narration';
import type { OnlineGame } from './onlineGame.svelte';
import type { News } from './session.svelte';

const SHOWN_MS = 6000;

/** A new object each time, so that a repeat is announced again. */
type Line = { text: string } | null;

/** The news that shows for a few seconds, and its sounds. */
export class Announcements {
  readonly lines = $state<ByColour<Line> & { latest: Line }>({ latest: null, dark: null, light: null });

  readonly #game: OnlineGame;
  readonly #phrases: Info['phrases'];
  readonly #timers: Record<string, ReturnType<typeof setTimeout>> = {};
  #offerer: Colour | null;

  constructor(game: OnlineGame, phrases: Info['phrases']) {
    this.#game = game;
    this.#phrases = phrases;
    this.#offerer = game.session.story.offer?.by ?? null;
  }

  hear(news: News): void {
    const { you } = this.#game;
    if (news.kind === 'said') this.#show(news.by, phraseInWords(this.#phrases, news.phrase));
    if (news.kind === 'offer' || news.kind === 'draw-offer') {
      this.#offerer = news.by;
      if (you && news.by !== you) playSound('notice');
    }
    if (news.kind === 'round') playSound('end');
    if (news.kind === 'end') playSound(you && news.winner === you ? 'success' : 'end');
    if (news.kind === 'refused') playSound('refusal');
    this.#show('latest', tell(this.#game, news, this.#offerer));
  }

  #show(place: Colour | 'latest', text: string | null | undefined): void {
    if (!text) return;
    this.lines[place] = { text };
    clearTimeout(this.#timers[place]);
    this.#timers[place] = setTimeout(() => (this.lines[place] = null), SHOWN_MS);
  }
}
