<!-- Fetches the part of online play that works on every screen, once this browser has a game or a player. -->
<script lang="ts">
  import { t, withExtraWords } from '../../../lib/messages/messages.svelte';
  import { routeOf, router } from '../../../lib/router/router.svelte';
  import type { App } from '../../../model/app.svelte';
  import { PLAYER_HINT } from '../net/playerHint';
  import type { Standing } from './standing';

  const { app, onstanding }: { app: App; onstanding: (standing: Standing | null) => void } = $props();

  let needed = $state(false);
  $effect(() => {
    needed ||=
      [router.route.name, routeOf(router.opener).name].includes('online') ||
      app.seats.open.length > 0 ||
      app.storage.peek(PLAYER_HINT) !== null;
  });

  async function load() {
    try {
      return await withExtraWords(import('../OnlineScreen.svelte'));
    } catch {
      if (app.seats.all.some(({ unsent }) => unsent)) app.storage.tell(t('online.away.notLoaded'));
      return null;
    }
  }
</script>

{#if needed}
  {#await load() then online}
    {#if online}<online.Away {app} {onstanding} />{/if}
  {/await}
{/if}
