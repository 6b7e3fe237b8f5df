<!-- The form for a new game, once the server has said who is to be challenged. -->
<script lang="ts">
  import { t } from '../../../lib/messages/messages.svelte';
  import type { App } from '../../../model/app.svelte';
  import { isPassing } from '../net/connection.svelte';
  import { identity } from '../net/identity.svelte';
  import { profileReply, type Info, type Player } from '../net/protocol';
  import type { Lobby } from './lobby.svelte';
  import NewGame from './NewGame.svelte';

  const { app, lobby, info, id }: { app: App; lobby: Lobby; info: Info; id: string } = $props();

  let opponent = $state.raw<Player>();
  let trouble = $state<string>();
  const fault = $derived(identity.player?.id === id ? t('lobby.challenge.self') : trouble);

  async function ask() {
    const { value, refusal } = await lobby.connection.request({ type: 'profile', player: id }, profileReply);
    if (value) opponent = value.player;
    else if (!isPassing(refusal)) trouble = t('lobby.challenge.nobody', { cause: refusal.message });
  }

  $effect(() => {
    if (lobby.connection.status === 'open' && !opponent) void ask();
  });
</script>

<div>
  {#if fault}
    <p role="alert">{fault}</p>
    <a class="button primary" href="#online">{t('online.newGame')}</a>
  {:else if opponent}
    <NewGame {app} {lobby} {info} {opponent} />
  {:else}
    <p class="soft" role="status">{t('online.looking')}</p>
  {/if}
</div>

<style>
  div {
    display: grid;
    grid-template-columns: minmax(0, 28rem);
    justify-content: center;
  }
  p {
    padding: 24px 0;
    text-align: center;
  }
</style>
