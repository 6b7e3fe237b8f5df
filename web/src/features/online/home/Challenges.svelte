<script lang="ts">
  import { t } from '../../../lib/messages/messages.svelte';
  import { opponentOf, type Core } from '../../../core/core';
  import { onlineLink } from '../../../model/links/online';
  import { describeRules, withoutHandicaps } from '../../../model/ruleWords';
  import Crest from '../../../board/Crest.svelte';
  import Icon from '../../../lib/widgets/Icon.svelte';
  import type { Summary } from '../net/protocol';
  import { briefClock } from '../../../model/clock';
  import { handicapsFor, shownName } from '../words';

  /** The challenges are null until the server has answered. */
  const { core, challenges }: { core: Core; challenges: Summary[] | null } = $props();
</script>

<section class="challenges">
  <h2>{t('online.challenges')}</h2>
  <p class={challenges?.length ? 'visually-hidden' : 'empty soft'} role="status">
    {#if !challenges}
      {t('online.looking')}
    {:else if challenges.length > 0}
      {t('online.challenges.count', { count: challenges.length })}
    {:else}
      {t('online.challenges.none')}
    {/if}
  </p>
  <ul>
    {#each challenges ?? [] as { id, names, clock, rules, previews } (id)}
      {const free = $derived(names.dark === null ? 'dark' : 'light')}
      <li>
        <a class="surface" href={onlineLink(id)}>
          <span class="clock">{briefClock(clock)}</span>
          <span class="words">
            <strong>{shownName(names[opponentOf(free)])}</strong>
            <span class="soft">
              <Crest colour={free} />
              {t('online.youPlay', { colour: free })} · {describeRules(withoutHandicaps(rules))}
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
  a {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr) auto;
    gap: 4px 12px;
    align-items: center;
    padding: 10px;
    color: var(--text);
    line-height: 1.2;
    text-decoration: none;
    animation: appear 0.3s;
  }
  @media (hover: hover) {
    a:hover {
      border-color: var(--gold-deep);
    }
  }
  .clock {
    display: grid;
    place-items: center;
    width: 4.6rem;
    padding: 0 6px;
    min-height: 44px;
    border-radius: var(--radius);
    background: var(--panel-raised);
    color: var(--gold);
    font-weight: 700;
    line-height: 1;
    text-align: center;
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
