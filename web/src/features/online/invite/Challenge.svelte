<!-- What a visitor sees while the seat is free. Only the button takes it. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { t } from '../../../lib/messages/messages.svelte';
  import Rich from '../../../lib/messages/Rich.svelte';
  import type { App } from '../../../model/app.svelte';
  import { opponentOf } from '../../../core/core';
  import { isolated } from '../../../lib/words';
  import { tidyName } from '../../../lib/words';
  import { choicesIn } from '../choices';
  import { newSeat } from '../keeping';
  import OwnName from '../OwnName.svelte';
  import type { Terms } from '../net/protocol';
  import { drawSecret } from '../net/server';
  import type { Session } from '../play/session.svelte';
  import { nameIn } from '../play/story';
  import Gate from './Gate.svelte';
  import TermsList from './TermsList.svelte';

  const { app, session, terms }: { app: App; session: Session; terms: Terms } = $props();

  const choices = untrack(() => choicesIn(app));
  const maker = untrack(() => (session.story.names.dark === null ? 'light' : 'dark'));
  const name = $derived(session.story.names[maker]);
  let unstored = $state(false);

  function accept(event: SubmitEvent) {
    event.preventDefault();
    // Another tab, or a try whose answer was lost, may have drawn one already.
    const seat = app.seats.latest(session.id) ?? newSeat(drawSecret(), null);
    if (app.seats.save(session.id, seat) || unstored) session.join(seat.secret, tidyName(choices.value.name));
    else unstored = true;
  }
</script>

{#snippet link(words: string)}<a href="#learn">{words}</a>{/snippet}

<Gate title={t('online.challenge')}>
  <div>
    <h2>{name ? t('online.challenge.by', { name: isolated(name) }) : t('online.challenge.bySomebody')}</h2>
    <p class="soft">
      {t('online.challenge.presence', { name: nameIn(session.story, maker), here: session.present[maker] })}
      {#if terms.clock && !session.present[maker]}{t('online.clock.afterBoth')}{/if}
    </p>
  </div>
  <TermsList core={app.core} {terms} colour={opponentOf(maker)} />
  <form onsubmit={accept}>
    <OwnName name={choices.value.name} onchange={(name) => choices.update((others) => ({ ...others, name }))} />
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
  </form>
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
