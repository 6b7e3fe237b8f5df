<!-- One form for every kind of opponent: a friend with a link, anybody, a bot, or the player who is named. -->
<script lang="ts">
  import { tick, untrack } from 'svelte';
  import { t } from '../../../lib/messages/messages.svelte';
  import type { App } from '../../../model/app.svelte';
  import { router } from '../../../lib/router/router.svelte';
  import Segmented from '../../../lib/widgets/Segmented.svelte';
  import Switch from '../../../lib/widgets/Switch.svelte';
  import { onlineLink } from '../../../model/links/online';
  import NotifySwitch from '../away/NotifySwitch.svelte';
  import { AGAINST, choicesIn, type Choices } from '../choices';
  import OpeningAdvice from '../OpeningAdvice.svelte';
  import OwnName from '../OwnName.svelte';
  import { identity } from '../net/identity.svelte';
  import type { Info, Player } from '../net/protocol';
  import { addressesForOthers } from '../net/server';
  import NameGate from '../players/NameGate.svelte';
  import PlayerName from '../players/PlayerName.svelte';
  import BotChoice from './BotChoice.svelte';
  import { botFor, inOrder } from './bots';
  import type { Lobby } from './lobby.svelte';
  import MoreOptions from './MoreOptions.svelte';
  import { orderOf, paceOf, wishOf, type Wish } from './order';
  import PaceChoice from './PaceChoice.svelte';

  const { app, lobby, info, opponent }: { app: App; lobby: Lobby; info: Info; opponent?: Player } = $props();
  const { pairing } = $derived(lobby);

  const kept = untrack(() => choicesIn(app));
  const choices = $derived(kept.value);
  const change = (changes: Partial<Choices>) => kept.update((others) => ({ ...others, ...changes }));
  let unstored = $state(false);
  let foot: HTMLElement;

  const against = $derived(opponent ? 'player' : pairing.wish ? 'anybody' : (choices.against ?? 'friend'));
  const bots = $derived(lobby.pool ? inOrder(lobby.pool.bots) : undefined);
  const bot = $derived(against === 'bot' ? botFor(bots ?? [], choices.bot, app.level) : undefined);
  const order = $derived(orderOf(app.core, choices, identity.player !== null, (opponent ?? bot)?.id));
  const wish = $derived(against === 'anybody' ? (pairing.wish ?? wishOf(choices)) : null);
  const rated = $derived((wish ?? order).rated ?? false);
  const needsPlayer = $derived(wish !== null || opponent?.bot === false);
  const trouble = $derived(wish ? pairing.trouble : lobby.trouble);

  const action = $derived.by(() => {
    if (wish) return t(pairing.wish ? 'lobby.seek.stop' : 'lobby.seek');
    if (lobby.order) return t('online.new.making');
    if (unstored) return t('online.new.makeAnyway');
    return t(opponent ? 'lobby.challenge.send' : against === 'bot' ? 'lobby.bot.play' : 'online.new.make');
  });

  // A new player's recovery code pushes the word of the search off a phone's screen.
  $effect(() => {
    if (pairing.wish) foot.scrollIntoView({ block: 'nearest' });
  });

  function sitDown(game: string) {
    if (location.hash !== onlineLink(game)) router.go(onlineLink(game));
  }

  function act() {
    if (pairing.wish) pairing.stop();
    else if (wish) pairing.start(wish, sitDown);
    else if (!lobby.create(order, unstored, sitDown)) unstored = true;
  }

  /** Joins those who wait for such a game. A guest is first asked for a name. */
  export async function seek(wanted: Wish) {
    change({ against: 'anybody', clock: wanted.clock, days: wanted.days, ratedPairing: wanted.rated });
    if (identity.player) pairing.start(wanted, sitDown);
    await showFoot();
  }

  export async function offerBot() {
    if (pairing.wish) pairing.stop();
    change({ against: 'bot' });
    await showFoot();
  }

  async function showFoot() {
    await tick();
    foot.querySelector<HTMLElement>('input, button')?.focus({ preventScroll: true });
    foot.scrollIntoView({ block: 'nearest' });
  }
</script>

{#snippet go()}
  <button
    class={['button go', { primary: !pairing.wish }]}
    disabled={lobby.order !== null || (against === 'bot' && !bot)}
    onclick={act}
  >
    {action}
  </button>
{/snippet}

<section>
  <h2>{t('online.newGame')}</h2>
  <div class="form surface">
    <fieldset disabled={pairing.wish !== null}>
      <div class="against">
        {#if opponent}
          <p class="named"><strong>{t('lobby.against')}</strong> <PlayerName player={opponent} /></p>
        {:else}
          <Segmented
            legend={t('lobby.against')}
            choices={AGAINST.map((value) => ({ value, label: t(`lobby.against.${value}`) }))}
            value={wish ? 'anybody' : (choices.against ?? 'friend')}
            onchange={(against) => change({ against })}
          />
          {#if against === 'bot'}
            <BotChoice {bots} chosen={bot} onchange={(bot) => change({ bot })} />
          {:else}
            <p class="soft">{t(wish ? 'lobby.against.anybodyMeaning' : 'lobby.against.friendMeaning')}</p>
          {/if}
        {/if}
      </div>
      <PaceChoice pace={wish ?? paceOf(choices)} kinds={wish ? ['days'] : undefined} onchange={change} />
      {#if identity.player || wish}
        <Switch
          label={t('lobby.rated')}
          meaning={t('lobby.ratedMeaning', { rated })}
          checked={rated}
          onchange={(rated) => change(wish ? { ratedPairing: rated } : { rated })}
        />
      {:else if !needsPlayer}
        <OwnName name={choices.name} onchange={(name) => change({ name })} />
      {/if}
      {#if !wish}<MoreOptions core={app.core} {choices} {rated} open={against === 'friend'} onchange={change} />{/if}
    </fieldset>
    <div class={['foot', { kept: !needsPlayer }]} bind:this={foot}>
      {#if unstored}<p role="alert">{t('online.seat.cannotStore')}</p>{/if}
      {#if trouble}<p role="alert">{trouble}</p>{/if}
      {#if needsPlayer}
        <NameGate name={choices.name} {action} ondone={act}>{@render go()}</NameGate>
      {:else}
        {@render go()}
      {/if}
      <p class="seeking" role="status">{pairing.wish ? t('lobby.seek.looking') : ''}</p>
      {#if pairing.wish}<NotifySwitch {app} />{/if}
    </div>
    {#if against === 'friend' && addressesForOthers(info, location.href).length === 0}
      <details class="soft">
        <summary>{t('online.local.server')}</summary>
        <OpeningAdvice {info} />
      </details>
    {/if}
  </div>
</section>

<style>
  .form,
  fieldset,
  .against,
  .foot {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 12px;
  }
  .form {
    padding: clamp(12px, 3vw, 18px);
  }
  fieldset {
    min-width: 0;
    margin: 0;
    padding: 0;
    border: 0;
  }
  fieldset:disabled {
    opacity: 0.55;
  }
  .against {
    gap: 4px;
  }
  .foot {
    scroll-margin: 24px;
  }
  /* A wide screen shows every option, and the button stays in sight below them. */
  @media (width > 52rem) {
    .kept {
      position: sticky;
      bottom: 0;
      margin-block: -8px;
      padding-block: 8px;
      background: var(--panel);
    }
    fieldset :global(:is(input, button, select, summary)) {
      scroll-margin-bottom: 72px;
    }
  }
  p:not(.named) {
    font-size: 1rem;
    line-height: 1.15;
  }
  .named {
    display: flex;
    flex-wrap: wrap;
    gap: 0 12px;
    align-items: baseline;
    justify-content: space-between;
  }
  [role='alert'] {
    color: var(--bad);
  }
  .seeking {
    color: var(--gold);
    text-align: center;
    text-wrap: balance;
  }
  .seeking:empty {
    position: absolute;
  }
  .seeking:not(:empty)::before {
    content: '';
    display: inline-block;
    width: 0.6em;
    height: 0.6em;
    margin-right: 0.5em;
    border-radius: 50%;
    background: var(--gold);
    animation: appear 0.9s infinite alternate;
  }
  summary {
    font-size: 1rem;
    line-height: 1.15;
    cursor: pointer;
  }
  .go {
    min-height: 52px;
    font: 700 1.2rem/1.1 var(--font-title);
  }
</style>
