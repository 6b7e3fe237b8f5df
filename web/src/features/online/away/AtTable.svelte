<!-- Passes on how the game at the table stands, which a guest then needs no second connection to know. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { App } from '../../../model/app.svelte';
  import { follow } from '../following.svelte';
  import type { Summary } from '../net/protocol';
  import { statusOf } from '../play/story';
  import { turnsOf } from './turns.svelte';

  /** They must stay the same. */
  const { app, id }: { app: App; id: string } = $props();

  const session = untrack(() => follow(app, id));

  $effect(() => {
    const { terms, story, match } = session;
    if (!terms || !match) return;
    const status = statusOf(story);
    const summary: Summary = {
      ...terms,
      names: story.names,
      status,
      to_move: status === 'playing' ? match.position.toMove : null,
      winner: story.ending?.winner ?? null,
      next: story.next,
    };
    untrack(() => turnsOf(app).summaries.set(id, summary));
  });
</script>
