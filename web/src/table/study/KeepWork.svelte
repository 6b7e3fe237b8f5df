<!-- Keeps each change to a board, and until the first one offers the work that was left there before. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { t } from '../../lib/messages/messages.svelte';
  import { router } from '../../lib/router/router.svelte';
  import Icon from '../../lib/widgets/Icon.svelte';
  import { dateOf } from '../../model/games/words';
  import type { WorkSession } from '../../model/work/savedWork';

  interface Props {
    session: WorkSession;
    link: string;
    /** No move or piece has been made, so there is nothing to keep. */
    empty: boolean;
    what: 'analysis' | 'position';
  }

  const { session, link, empty, what }: Props = $props();
  let offer = $state.raw(untrack(() => session.offer));

  $effect(() => {
    const latest = link;
    if (untrack(() => session.keep(latest, empty))) offer = null;
  });
</script>

{#if offer}
  {const earlier = $derived(offer.link)}
  <aside class="surface" aria-label={t('study.earlierWork')}>
    <p role="status">{t('study.earlier', { what })} <span class="soft">{dateOf(offer.changedAt)}</span></p>
    <button class="button primary" onclick={() => router.replace(earlier)}>{t('study.continue')}</button>
    <button class="button quiet" aria-label={t('common.dismiss')} onclick={() => (offer = null)}>
      <Icon name="close" />
    </button>
  </aside>
{/if}

<style>
  aside {
    position: fixed;
    inset: 46px 8px auto;
    z-index: 2;
    display: flex;
    gap: 4px;
    align-items: center;
    width: fit-content;
    margin: auto;
    padding: 6px 2px 6px 14px;
    border-color: var(--gold-deep);
    box-shadow: 0 6px 24px var(--drop-shadow);
  }
  p {
    margin-right: 8px;
    font-size: 1rem;
    line-height: 1.15;
  }
  span {
    display: block;
  }
  .button {
    flex: none;
  }
  /* There it lies over the city's wall. */
  @media (orientation: landscape) and (min-height: 40rem) {
    aside {
      top: 8px;
      right: 35vw;
    }
  }
</style>
