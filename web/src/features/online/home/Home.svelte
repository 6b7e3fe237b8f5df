<script lang="ts">
  import { onMount, untrack } from 'svelte';
  import { t } from '../../../lib/messages/messages.svelte';
  import type { App } from '../../../model/app.svelte';
  import Icon from '../../../lib/widgets/Icon.svelte';
  import ClubPage from '../ClubPage.svelte';
  import { identity } from '../net/identity.svelte';
  import type { Info, Summary } from '../net/protocol';
  import { network } from '../net/server';
  import { isSamePace } from '../pace';
  import ChallengeForm from './ChallengeForm.svelte';
  import Challenges from './Challenges.svelte';
  import { Lobby } from './lobby.svelte';
  import NewGame from './NewGame.svelte';
  import OwnGames from './OwnGames.svelte';

  /** `opponent` is the id of a player to challenge. */
  const { app, info, opponent }: { app: App; info: Info; opponent: string | null } = $props();

  const lobby = untrack(() => new Lobby(app, network));
  onMount(() => () => lobby.connection.close());

  const isOwn = ({ id, players }: Summary) =>
    app.seats.get(id)?.colour || [players.dark, players.light].some((one) => one && one.id === identity.player?.id);
  const challenges = $derived(lobby.challenges?.filter((challenge) => !isOwn(challenge)) ?? null);
  const seeks = $derived.by(() => {
    const { wish } = lobby.pairing;
    return lobby.pool?.seeks.filter((seek) => !(wish?.rated === seek.rated && isSamePace(wish, seek))) ?? [];
  });
  const count = $derived((challenges?.length ?? 0) + seeks.length);

  let form = $state<NewGame>();
  let list = $state<HTMLElement>();
</script>

<ClubPage title={t(opponent ? 'lobby.challenge.title' : 'online.title')} tab="play" connection={lobby.connection}>
  <div class={['home', { columns: !opponent }]}>
    {#if opponent}
      <ChallengeForm {app} {lobby} {info} id={opponent} />
    {:else}
      <div class="new">
        {#if count > 0}
          <button class="button quiet jump" onclick={() => list?.scrollIntoView({ behavior: 'smooth' })}>
            {t('online.challenges.count', { count })}<Icon name="next" />
          </button>
        {/if}
        <NewGame {app} {lobby} {info} bind:this={form} />
      </div>
      <div class="lists">
        <OwnGames {app} />
        <div bind:this={list}>
          <Challenges core={app.core} {challenges} {seeks} onseek={(wish) => void form?.seek(wish)} />
          {#if count === 0 && lobby.pool?.bots.length}
            <button class="button instead" onclick={() => void form?.offerBot()}>{t('lobby.bot.instead')}</button>
          {/if}
        </div>
      </div>
    {/if}
  </div>
</ClubPage>

<style>
  .columns {
    display: grid;
    grid-template-columns: 26rem minmax(0, 1fr);
    gap: 20px 28px;
    align-items: start;
  }
  .lists {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 20px;
  }
  .home :global(section > h2) {
    margin-bottom: 8px;
    font-size: 1.15rem;
  }
  .new {
    position: relative;
  }
  /* In one column the list is out of sight, below the form. Above it, each new challenge would move the form. */
  .jump {
    position: absolute;
    top: -12px;
    right: 0;
    display: none;
    gap: 0.2em;
    padding: 0;
    color: var(--gold);
  }
  .jump :global(svg) {
    rotate: 90deg;
  }
  @media (max-width: 52rem) {
    .jump {
      display: flex;
    }
    .columns {
      grid-template-columns: minmax(0, 32rem);
      justify-content: center;
    }
    .lists {
      display: contents;
    }
  }
  .instead {
    display: flex;
    margin: 12px auto 0;
  }
</style>
