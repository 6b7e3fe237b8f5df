import { t } from '../../../lib/messages/messages.svelte';
import type { Refusal } from '../net/refusals';

/** What a button asks of the server: one request at a time, however often it is pressed, and why the last failed. */
export class Task {
  busy = $state(false);
  trouble = $state('');

  /** Returns whether it was done. */
  async run(work: () => Promise<Refusal | null | undefined>): Promise<boolean> {
    if (this.busy) return false;
    [this.busy, this.trouble] = [true, ''];
    const refusal = await work();
    [this.busy, this.trouble] = [false, refusal ? t('player.failed', { cause: refusal.message }) : ''];
    return !refusal;
  }
}
