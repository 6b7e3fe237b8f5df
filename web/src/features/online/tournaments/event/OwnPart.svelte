<!-- The reader's part in a tournament that is not over: joining it, and then what to do or to wait for. -->
<script lang="ts">
  import { t } from '../../../../lib/messages/messages.svelte';
  import { router } from '../../../../lib/router/router.svelte';
  import { playSound } from '../../../../lib/sound/sounds';
  import { onlineLink } from '../../../../model/links/online';
  import { identity } from '../../net/identity.svelte';
  import type { TournamentState } from '../../net/protocol';
  import NameGate from '../../players/NameGate.svelte';
  import { shownName } from '../../words';
  import type { Feed } from '../feed.svelte';
  import { stayAwake } from '../stayAwake';
  import { hasRoundsLeft, nameIn, pointsFor, takesEntries } from '../words';
  import Confirmation from './Confirmation.svelte';

  const { feed, tournament, organising }: { feed: Feed; tournament: TournamentState; organising: boolean } = $props();

  const me = $derived(identity.player);
  const standing = $derived(tournament.standings.find(({ player }) => player.id === me?.id));
  const entered = $derived(standing?.withdrawn === false);
  const pairing = $derived(tournament.pairings.find(({ dark, light }) => me && [dark, light].includes(me.id)));
  const colour = $derived(pairing?.dark === me?.id ? 'dark' : 'light');
  const points = $derived(pairing ? pointsFor(pairing, colour) : null);
  const game = $derived(pairing?.result === null ? pairing.game : null);
  const going = $derived(tournament.pairings.filter(({ result }) => result === null).length);
  const roundsLeft = $derived(hasRoundsLeft(tournament));
  let leaving = $state(false);

  /** Only a game that begins while this is open takes the reader away, so that Back from the game stays here. */
  let called: string | null | undefined;
  $effect(() => {
    const isNew = called !== undefined && game !== called;
    called = game;
    if (!isNew || !game) return;
    playSound('notice');
    router.go(onlineLink(game));
  });

  // A phone that has locked itself would miss its game.
  $effect(() => (entered ? stayAwake() : undefined));
</script>

{#snippet join(label: string)}
  <button class={['button', { primary: !organising }]} disabled={feed.joining} onclick={() => feed.join()}>
    {feed.joining ? t('tournament.join.busy') : label}
  </button>
{/snippet}

{#if game || entered || takesEntries(tournament)}
  <section class="own-part panel surface" aria-live="polite">
    {#if pairing && game}
      {const name = $derived(nameIn(tournament, colour === 'dark' ? pairing.light : pairing.dark))}
      <h2>{t('tournament.own.playing', { name, board: pairing.board })}</h2>
      <a class="button primary" href={onlineLink(game)}>{t('tournament.own.toGame')}</a>
    {:else if me && entered}
      <h2>
        {#if pairing?.result === 'bye'}
          {t('tournament.own.bye')}
        {:else if points !== null}
          {t('tournament.own.done', { score: ['lost', 'drew', 'won'][points * 2] ?? '' })}
        {:else}
          {t('tournament.own.entered', { name: shownName(me.name) })}
        {/if}
      </h2>
      <p class="soft">
        {#if going > 0}{t('tournament.own.stillPlaying', { count: going })}{/if}
        {#if roundsLeft}{t('tournament.own.keepOpen')}{:else if tournament.closing}{t('tournament.closing')}{/if}
      </p>
      {#if roundsLeft}
        <button class="button quiet" onclick={() => (leaving = true)}>{t('tournament.leave')}</button>
      {/if}
    {:else if !organising && tournament.removed.some(({ id }) => id === me?.id)}
      <h2>{t('tournament.own.withdrawn')}</h2>
      <p class="soft">{t('tournament.own.removed')}</p>
    {:else if standing && tournament.round > 0}
      <h2>{t('tournament.own.withdrawn')}</h2>
      <p class="soft">{t('tournament.own.withdrawnWhy', { missed: !!pairing?.forfeit && points === 0 })}</p>
      {@render join(t('tournament.join.again'))}
    {:else}
      <h2>{t('tournament.join.title')}</h2>
      {#if tournament.round > 0}<p>{t('tournament.join.late')}</p>{/if}
      <NameGate why={t('tournament.join.why')} action={t('tournament.join')} ondone={() => feed.join()}>
        <p class="soft">{t('tournament.join.as', { name: shownName(me?.name ?? null) })}</p>
        {@render join(t(organising ? 'tournament.join.too' : 'tournament.join'))}
      </NameGate>
    {/if}
  </section>
{/if}

{#if leaving}
  <Confirmation
    title={t('tournament.leave.title')}
    text={t('tournament.leave.text')}
    action={t('tournament.leave')}
    onconfirm={() => feed.change({ type: 'tournament-withdraw' })}
    onclose={() => (leaving = false)}
  />
{/if}

<style>
  .quiet {
    justify-self: start;
    margin-block: -8px;
    padding: 0;
    text-decoration: underline;
  }
</style>
