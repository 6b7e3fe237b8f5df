import type { Connection, Refusal } from '../net/connection.svelte';
import { isPassing } from '../net/connection.svelte';
import { profileReply, type Profile } from '../net/protocol';

/** One player's profile, as the server last gave it. */
export class ProfileReading {
  value = $state.raw<Profile | null>(null);
  refusal = $state.raw<Refusal | null>(null);

  async load(connection: Connection, player: string): Promise<void> {
    const { value, refusal } = await connection.request({ type: 'profile', player }, profileReply);
    if (refusal && isPassing(refusal)) return;
    [this.value, this.refusal] = [value ?? null, refusal ?? null];
  }
}
