<!-- Keeps the page's own games up to date, with a connection only while there is something to hear of. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { App } from '../../../model/app.svelte';
  import { identity } from '../net/identity.svelte';
  import { PLAYER_HINT } from '../net/playerHint';
  import { fetchInfo, network } from '../net/server';
  import AtTable from './AtTable.svelte';
  import { turnsOf } from './turns.svelte';

  const { app, atTable }: { app: App; atTable: string | null } = $props();
  const turns = untrack(() => turnsOf(app));

  const LOOK_EVERY_MS = 4000;
  const SEEK_SERVER_EVERY_MS = 60_000;

  /** A string, so that only a change of games asks again. The table's own game is heard of through the table. */
  const untold = $derived(turns.untold.filter((game) => game !== atTable).join(' '));
  const mayBePlayer = $derived(
    identity.known
      ? identity.player !== null || app.seats.all.some(({ secret }) => !secret)
      : app.storage.peek(PLAYER_HINT) !== null,
  );
  const needed = $derived(mayBePlayer || untold !== '');

  // Seats can be imported to a copy of the app that has no server, which a connection would dial without end.
  let serverFound = $state(false);
  const hasServer = $derived(serverFound || identity.known);

  async function seekServer() {
    if (!needed || hasServer) return;
    serverFound = typeof (await fetchInfo()) !== 'string';
  }

  $effect(() => {
    if (!needed || hasServer) return;
    void seekServer();
    const timer = setInterval(() => void seekServer(), SEEK_SERVER_EVERY_MS);
    return () => clearInterval(timer);
  });

  $effect(() => {
    if (needed && hasServer) return untrack(() => turns.connect(network));
  });

  function look() {
    if (untold) void turns.look(untold.split(' '));
  }

  $effect(() => {
    if (turns.connection?.status !== 'open' || !untold) return;
    untrack(look);
    const timer = setInterval(look, LOOK_EVERY_MS);
    return () => clearInterval(timer);
  });

  function wake() {
    void seekServer();
    turns.connection?.wake();
    look();
  }
</script>

<svelte:window ononline={wake} />
<svelte:document onvisibilitychange={() => document.hidden || wake()} />

{#if hasServer && atTable && app.seats.get(atTable)?.colour}
  {#key atTable}<AtTable {app} id={atTable} />{/key}
{/if}
