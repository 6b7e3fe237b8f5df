<!-- The few controls of the wall. They show while the pointer moves, and nothing waits for them. -->
<script lang="ts">
  import { t } from '../../../../lib/messages/messages.svelte';
  import Icon from '../../../../lib/widgets/Icon.svelte';
  import { tournamentLink } from '../../../../model/links/club';
  import { identity } from '../../net/identity.svelte';
  import type { TournamentState } from '../../net/protocol';
  import type { Feed } from '../feed.svelte';

  interface Props {
    feed: Feed;
    tournament: TournamentState;
    /** The server's, and which of them the QR code holds. */
    addresses: string[];
    chosen: number;
  }

  let { feed, tournament, addresses, chosen = $bindable() }: Props = $props();

  const SHOWN_MS = 4000;

  let stirrings = $state(1);
  $effect(() => {
    if (stirrings === 0) return;
    const timer = setTimeout(() => (stirrings = 0), SHOWN_MS);
    return () => clearTimeout(timer);
  });

  // With a mirrored screen, the organiser has no other window.
  const canStart = $derived(
    identity.player?.id === tournament.organiser.id && tournament.status === 'open' && tournament.entrants >= 2,
  );

  function toggleFullScreen() {
    const change = document.fullscreenElement
      ? document.exitFullscreen()
      : document.documentElement.requestFullscreen();
    // If the browser declines, the wall goes on in its window.
    change.catch(() => {});
  }
</script>

<svelte:window onpointermove={() => stirrings++} onpointerdown={() => stirrings++} />

<div class={['toolbar', { resting: stirrings === 0 }]}>
  {#if feed.trouble}<p class="surface" role="alert">{feed.trouble}</p>{/if}
  <a class="button" href={tournamentLink(tournament.id)}><Icon name="back" />{t('tournament.one')}</a>
  {#if document.fullscreenEnabled}
    <button class="button" onclick={toggleFullScreen}>{t('tournament.projector.fullScreen')}</button>
  {/if}
  {#if addresses.length > 1}
    <select class="button" aria-label={t('online.link.address')} bind:value={chosen}>
      {#each addresses as address, index (index)}<option value={index}>{new URL(address).host}</option>{/each}
    </select>
  {/if}
  {#if canStart}
    <button class="button primary" onclick={() => feed.startRound(1)}>{t('tournament.start', { round: 1 })}</button>
  {/if}
</div>

<style>
  .toolbar {
    position: absolute;
    inset: 8px 8px auto;
    display: flex;
    flex-wrap: wrap;
    gap: 6px;
    justify-content: center;
    transition: opacity 0.4s;
  }
  .resting:not(:has(:focus-visible)) {
    opacity: 0;
    pointer-events: none;
  }
  :global(main):has(> .resting) {
    cursor: none;
  }
  p {
    padding: 10px;
    color: var(--bad);
  }
</style>
