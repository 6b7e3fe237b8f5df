<!-- What the maker of a game sees until somebody accepts. -->
<script lang="ts">
  import { t } from '../../../lib/messages/messages.svelte';
  import { router } from '../../../lib/router/router.svelte';
  import type { Core } from '../../../core/core';
  import type { Colour } from '../../../core/types';
  import { onlineLink } from '../../../model/links/online';
  import type { Info, Terms } from '../net/protocol';
  import type { Session } from '../play/session.svelte';
  import { shownName } from '../words';
  import Gate from './Gate.svelte';
  import LinkCard from './LinkCard.svelte';
  import LinkDialog from './LinkDialog.svelte';
  import TermsList from './TermsList.svelte';

  interface Props {
    core: Core;
    info: Info;
    session: Session;
    terms: Terms;
    seat: Colour;
  }

  const { core, info, session, terms, seat }: Props = $props();
  const { opponent } = $derived(terms);
  let moving = $state(false);

  async function cancel() {
    if (await session.ask({ type: 'cancel' })) router.go('#online');
  }
</script>

<Gate title={t(opponent ? 'online.challenge' : 'online.invite')}>
  <div>
    <h2>
      <span></span>{opponent ? t('lobby.challenge.sent', { name: shownName(opponent.name) }) : t('online.waiting')}
    </h2>
    <p class="soft">
      {opponent ? t('lobby.challenge.sentText', { bot: opponent.bot }) : t('online.invite.first')}
      {#if terms.listed}{t('online.invite.listed', { timed: terms.clock !== null })}{/if}
    </p>
  </div>
  {#if !opponent?.bot}<LinkCard {info} link={onlineLink(session.id)} />{/if}
  <TermsList {core} {terms} colour={seat} />
  <div class="buttons">
    {#if session.secret}
      <button class="button quiet" onclick={() => (moving = true)}>{t('online.moveSeat')}</button>
    {/if}
    <button class="button" onclick={cancel}>{t('online.cancel')}</button>
  </div>
</Gate>

{#if moving && session.secret}
  <LinkDialog {info} game={session.id} secret={session.secret} onclose={() => (moving = false)} />
{/if}

<style>
  span {
    display: inline-block;
    width: 0.55em;
    height: 0.55em;
    margin: 0 0.45em 0.08em 0;
    border-radius: 50%;
    background: var(--gold);
    animation: appear 0.9s infinite alternate;
  }
  .buttons {
    display: flex;
    flex-wrap: wrap;
    gap: 0 12px;
    font-size: 1rem;
  }
  .button {
    flex-grow: 1;
  }
  .quiet {
    padding: 0;
    color: var(--gold);
  }
</style>
