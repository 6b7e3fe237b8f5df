<!-- Everybody who waits for an opponent: in quick pairing, or with an open challenge. -->
<script lang="ts">
  import { t } from '../../../lib/messages/messages.svelte';
  import { opponentOf, type Core } from '../../../core/core';
  import { onlineLink } from '../../../model/links/online';
  import { describeRules, withoutHandicaps } from '../../../model/ruleWords';
  import Crest from '../../../board/Crest.svelte';
  import Icon from '../../../lib/widgets/Icon.svelte';
  import type { Seek, Summary } from '../net/protocol';
  import PlayerName from '../players/PlayerName.svelte';
  import { handicapsFor } from '../words';
  import type { Wish } from './order';
  import PaceTile from './PaceTile.svelte';

  interface Props {
    core: Core;
    /** Null until the server has answered. */
    challenges: Summary[] | null;
    seeks: Seek[];
    onseek: (wish: Wish) => void;
  }

  const { core, challenges, seeks, onseek }: Props = $props();
  const count = $derived((challenges?.length ?? 0) + seeks.length);
</script>

<section class="challenges">
  <h2>{t('online.challenges')}</h2>
  <p class={count > 0 ? 'visually-hidden' : 'empty soft'} role="status">
    {#if count > 0}
      {t('online.challenges.count', { count })}
    {:else}
      {t(challenges ? 'online.challenges.none' : 'online.looking')}
    {/if}
  </p>
  <ul>
    {#each seeks as { count, ...wish } (JSON.stringify(wish))}
      <li>
        <button class="row surface" onclick={() => onseek(wish)}>
          <PaceTile pace={wish} />
          <span class="words">
            <strong>{t('lobby.seek.waiting', { count })}</strong>
            <span class="soft">{t('lobby.seek.quick')} · {t(wish.rated ? 'lobby.rated' : 'lobby.unrated')}</span>
          </span>
          <Icon name="next" />
        </button>
      </li>
    {/each}
    {#each challenges ?? [] as { id, names, players, clock, days, rules, previews, rated } (id)}
      {const free = $derived(names.dark === null ? 'dark' : 'light')}
      <li>
        <a class="row surface" href={onlineLink(id)}>
          <PaceTile pace={{ clock, days }} />
          <span class="words">
            <PlayerName player={players[opponentOf(free)]} name={names[opponentOf(free)]} linked={false} />
            <span class="soft">
              <Crest colour={free} />
              {t('online.youPlay', { colour: free })} ·
              {rated ? t('lobby.rated') : describeRules(withoutHandicaps(rules))}
              {#if !previews}· {t('online.noPreviews')}{/if}
            </span>
          </span>
          <Icon name="next" />
          {#each handicapsFor(core, rules, free) as handicap (handicap)}<span class="handicap">{handicap}</span>{/each}
        </a>
      </li>
    {/each}
  </ul>
</section>

<style>
  .empty {
    padding: clamp(20px, 4vw, 48px) 24px;
    border: 1px dashed var(--border);
    border-radius: 14px;
    text-align: center;
    text-wrap: balance;
  }
  ul {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 8px;
    margin: 0;
    padding: 0;
    list-style: none;
  }
  .row {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr) auto;
    gap: 4px 12px;
    align-items: center;
    width: 100%;
    padding: 10px;
    color: var(--text);
    line-height: 1.2;
    text-align: left;
    text-decoration: none;
    animation: appear 0.3s;
  }
  @media (hover: hover) {
    .row:hover {
      border-color: var(--gold-deep);
    }
  }
  .words {
    display: grid;
    overflow-wrap: anywhere;
  }
  .soft,
  .handicap {
    font-size: 1rem;
  }
  .handicap {
    grid-column: 1 / -1;
    color: var(--gold);
  }
</style>
