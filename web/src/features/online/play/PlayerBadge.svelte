<!-- Beside a player's score: whether they are here, their clock, and what they have just said. -->
<script lang="ts">
  import { t } from '../../../lib/messages/messages.svelte';
  import type { Colour } from '../../../core/types';
  import { playSound } from '../../../lib/sound/sounds';
  import ClockFace from '../../../table/match/ClockFace.svelte';
  import { faceOf, isLow, timeLeft } from './clock';
  import { now } from '../../../lib/now';
  import type { OnlineGame } from './onlineGame.svelte';

  const { game, colour, said }: { game: OnlineGame; colour: Colour; said: { text: string } | null } = $props();
  const { clocks, present, live } = $derived(game.session);

  const running = $derived(clocks?.running === colour);
  /** With days, each move starts afresh, so a clock that stands says nothing. */
  const left = $derived(
    clocks && (running ? timeLeft(clocks, colour, now()) : game.terms.days ? null : clocks[colour]),
  );
  const face = (time: number) => faceOf(game.terms, time);
  /** While the link is lost the turn may have passed, so either clock may be running. */
  const unknown = $derived(clocks?.lostAt !== undefined && clocks.running !== null);
  const low = $derived(!unknown && left !== null && isLow(game.terms, left));
  const warning = $derived(low && running && colour === game.you);
  const presence = $derived(live ? (present[colour] ? 'here' : 'away') : 'unknown');

  $effect(() => {
    if (warning) playSound('lowTime');
  });
</script>

<span class="badge">
  <span class="said" aria-live="polite">
    {#key said}
      {#if said}<span class="bubble">
          <span class="visually-hidden">{t('online.says', { name: game.nameOf(colour) })}</span>
          {said.text}
        </span>{/if}
    {/key}
  </span>
  <span
    class={['presence', { here: presence === 'here' }]}
    role="img"
    aria-label={t(`online.presence.${presence}`)}
    title={t(`online.presence.${presence}`)}
  ></span>
  {#if left !== null}
    <ClockFace label={t('clock.of', { colour, unknown })} {left} running={running && !unknown} {low} {unknown} {face} />
    <span class="visually-hidden" role="alert">{warning ? t('clock.low') : ''}</span>
  {/if}
</span>

<style>
  .badge {
    position: relative;
    display: flex;
    gap: 0.4em;
    align-items: center;
  }
  .presence {
    width: 0.6em;
    height: 0.6em;
    border: 1.5px solid var(--text-soft);
    border-radius: 50%;
  }
  .here {
    border-color: var(--good);
    background: var(--good);
  }
  .said {
    position: absolute;
    right: calc(100% + 0.4em);
    z-index: 1;
  }
  .bubble {
    display: block;
    padding: 0.05em 0.8em;
    border-radius: 1em 1em 1em 0.15em;
    background: var(--text);
    box-shadow: 0 0 4px 4px var(--panel);
    color: var(--page);
    font-weight: 700;
    animation: appear 0.2s;
  }
</style>
