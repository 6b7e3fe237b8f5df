<!-- What a visitor sees while the seat is free. Only the button takes it. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { App } from '../../../model/app.svelte';
  import { opponentOf } from '../../../core/core';
  import { capitalised } from '../../../lib/words';
  import { choicesIn, tidyName } from '../choices';
  import { CANNOT_STORE, newSeat } from '../keeping';
  import NameField from '../NameField.svelte';
  import type { Terms } from '../net/protocol';
  import { drawSecret } from '../net/server';
  import type { Session } from '../play/session.svelte';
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

<Gate title="A challenge">
  <div>
    <h2><bdi>{name || 'Somebody'}</bdi> invites you to play</h2>
    <p class="soft">
      {#if session.present[maker]}
        <bdi>{name || capitalised(maker)}</bdi> is here now.
      {:else}
        <bdi>{name || capitalised(maker)}</bdi> is away.{terms.clock
          ? ' The clocks start once you have both moved.'
          : ''}
      {/if}
    </p>
  </div>
  <TermsList core={app.core} {terms} colour={opponentOf(maker)} />
  <form onsubmit={accept}>
    <NameField name={choices.value.name} onchange={(name) => choices.update((others) => ({ ...others, name }))} />
    {#if unstored}<p role="alert">{CANNOT_STORE}</p>{/if}
    <button class="button primary" disabled={session.joining !== null}>
      {session.joining !== null ? 'Taking the seat…' : unstored ? 'Accept anyway' : 'Accept'}
    </button>
  </form>
  <p class="soft">New to Cathedral? <a href="#learn">Learn in five minutes</a>, then open this link again.</p>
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
