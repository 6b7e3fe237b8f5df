<!-- A player's rating, its graph and their results. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { locale, t } from '../../../lib/messages/messages.svelte';
  import type { Profile } from '../net/protocol';
  import Card from './Card.svelte';
  import HistoryGraph from './HistoryGraph.svelte';
  import Rating from './Rating.svelte';
  import { dayOf } from './words';

  /** The children are its buttons. */
  const { profile, children }: { profile: Profile; children: Snippet } = $props();
  const { player, history, joined } = $derived(profile);

  const RESULTS = ['won', 'drawn', 'lost'] as const;
</script>

<Card title={t('player.rating')}>
  <div class="figures">
    <strong class="rating"><Rating {player} /></strong>
    <dl>
      {#each RESULTS as result (result)}
        <div>
          <dt class="soft">{t(`games.column.${result}`)}</dt>
          <dd>{profile[result].toLocaleString(locale())}</dd>
        </div>
      {/each}
    </dl>
  </div>
  {#if history.length > 1}<HistoryGraph {history} />{/if}
  {#if history.length === 0 || player.provisional}
    <p class="soft">{t(history.length === 0 ? 'player.unrated' : 'player.provisional.text')}</p>
  {/if}
  <p class="soft">{t('player.joined', { bot: player.bot, day: dayOf(joined) })}</p>
  <div class="row">{@render children()}</div>
</Card>

<style>
  .figures {
    display: flex;
    flex-wrap: wrap;
    gap: 4px 16px;
    align-items: center;
    justify-content: space-between;
  }
  .rating {
    font-size: 2.6rem;
    line-height: 1;
  }
  dl {
    display: flex;
    gap: 14px;
    margin: 0;
    text-align: center;
  }
  dl div {
    display: flex;
    flex-direction: column-reverse;
  }
  dt,
  p {
    font-size: 0.95rem;
  }
  dd {
    margin: 0;
    font-size: 1.3rem;
    font-weight: 700;
    line-height: 1;
  }
</style>
