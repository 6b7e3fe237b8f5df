<!-- Counts what waits for the player in the tab's title and on the installed app's icon. -->
<script lang="ts">
  import { identity } from '../net/identity.svelte';
  import { isUnfinished } from './ownGames';
  import { titlePrefix } from './standing';
  import type { Turns } from './turns.svelte';

  const { turns, atTable }: { turns: Turns; atTable: string | null } = $props();
  const { games } = $derived(turns);

  const prefix = $derived(titlePrefix(games, atTable));

  // Each screen sets a title of its own, at any time.
  $effect(() => {
    const words = prefix;
    if (!words) return;
    const mark = () => document.title.startsWith(words) || (document.title = words + document.title);
    mark();
    const observer = new MutationObserver(mark);
    observer.observe(document.head, { subtree: true, childList: true, characterData: true });
    return () => {
      observer.disconnect();
      if (document.title.startsWith(words)) document.title = document.title.slice(words.length);
    };
  });

  /** Until the server has answered, the badge keeps what an earlier page knew. */
  const known = $derived(
    identity.known &&
      turns.listedFor === (identity.player?.id ?? null) &&
      games.every((game) => game.summary !== undefined || !isUnfinished(game)),
  );
  const count = $derived(known ? games.filter(({ due }) => due).length : null);

  $effect(() => {
    // A browser may refuse, as it does for a page that is not installed.
    if (count !== null && 'setAppBadge' in navigator) navigator.setAppBadge(count).catch(() => {});
  });
</script>
