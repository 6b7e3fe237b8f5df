<!-- What a visitor sees while the seat is free. Only the button takes it. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { t } from '../../../lib/messages/messages.svelte';
  import Rich from '../../../lib/messages/Rich.svelte';
  import type { App } from '../../../model/app.svelte';
  import { opponentOf } from '../../../core/core';
  import { isolated } from '../../../lib/words';
  import { tidyName } from '../../../lib/words';
  import { router } from '../../../lib/router/router.svelte';
  import { clubLink, playerLink } from '../../../model/links/club';
  import { choicesIn } from '../choices';
  import { newSeat } from '../keeping';
  import OwnName from '../OwnName.svelte';
  import { identity } from '../net/identity.svelte';
  import type { Terms } from '../net/protocol';
  import { drawSecret } from '../net/server';
  import type { Session } from '../play/session.svelte';
  import { nameIn } from '../play/story';
  import NameGate from '../players/NameGate.svelte';
  import Rating from '../players/Rating.svelte';
  import Gate from './Gate.svelte';
  import TermsList from './TermsList.svelte';

  const { app, session, terms }: { app: App; session: Session; terms: Terms } = $props();

  const choices = untrack(() => choicesIn(app));
  const maker = untrack(() => (session.story.names.dark === null ? 'light' : 'dark'));
  const name = $derived(session.story.names[maker]);
  let unstored = $state(false);
  const { player } = $derived(identity);
  const { opponent } = $derived(terms);
  const makersCard = $derived(session.story.players[maker]);

  function accept(event?: SubmitEvent) {
    event?.preventDefault();
    if (identity.player) return session.join(null, '');
    // Another tab, or a try whose answer was lost, may have drawn one already.
    const seat = app.seats.latest(session.id) ?? newSeat(drawSecret(), null);
    if (app.seats.save(session.id, seat) || unstored) session.join(seat.secret, tidyName(choices.value.name));
    else unstored = true;
  }

  async function decline() {
    if (await session.ask({ type: 'decline', game: session.id })) router.go('#online');
  }
</script>

{#snippet link(words: string)}<a href="#learn">{words}</a>{/snippet}
{#snippet toSignIn(words: string)}<a href={clubLink('me')}>{words}</a>{/snippet}

<Gate title={t('online.challenge')}>
  <div>
    <h2>{name ? t('online.challenge.by', { name: isolated(name) }) : t('online.challenge.bySomebody')}</h2>
    <p class="soft">
      {t('online.challenge.presence', { name: nameIn(session.story, maker), here: session.present[maker] })}
      {#if terms.clock && !session.present[maker]}{t('online.clock.afterBoth')}{/if}
    </p>
    {#if makersCard}
      <p><a href={playerLink(makersCard.id)}>{t('lobby.challenge.rating')} <Rating player={makersCard} /></a></p>
    {/if}
  </div>
  <TermsList core={app.core} {terms} colour={opponentOf(maker)} />
  {#if opponent && opponent.id !== player?.id}
    <p role="note">
      <strong>{t('lobby.challenge.reserved', { name: isolated(opponent.name) })}</strong>
      {#if !player && !opponent.bot}<Rich key="lobby.challenge.signIn" tags={{ link: toSignIn }} />{/if}
    </p>
  {:else if terms.rated && !player}
    <NameGate name={choices.value.name} action={t('online.accept')} ondone={() => accept()} />
  {:else}
    <form onsubmit={accept}>
      {#if !player}
        <OwnName name={choices.value.name} onchange={(name) => choices.update((others) => ({ ...others, name }))} />
      {/if}
      {#if unstored}<p role="alert">{t('online.seat.cannotStore')}</p>{/if}
      <button class="button primary" disabled={session.joining !== null}>
        {t(
          session.joining !== null
            ? 'online.challenge.taking'
            : unstored
              ? 'online.challenge.acceptAnyway'
              : 'online.accept',
        )}
      </button>
      {#if opponent}<button class="button" type="button" onclick={decline}>{t('online.decline')}</button>{/if}
    </form>
  {/if}
  <p class="soft"><Rich key="online.challenge.learn" tags={{ link }} /></p>
</Gate>

<style>
  form {
    display: grid;
    gap: 12px;
  }
  p {
    font-size: 1rem;
    overflow-wrap: anywhere;
  }
  [role='alert'] {
    color: var(--bad);
  }
  .primary {
    min-height: 52px;
    font: 700 1.2rem var(--font-title);
  }
</style>
