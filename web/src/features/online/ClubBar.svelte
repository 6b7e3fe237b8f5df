<script lang="ts" module>
  import type { ClubList } from '../../model/links/club';

  export type Tab = 'play' | ClubList;
</script>

<script lang="ts">
  import { t } from '../../lib/messages/messages.svelte';
  import Icon, { type IconName } from '../../lib/widgets/Icon.svelte';
  import { clubLink } from '../../model/links/club';
  import { identity } from './net/identity.svelte';

  const { current }: { current?: Tab } = $props();

  const TABS: [Tab, IconName][] = [
    ['play', 'play'],
    ['watch', 'eye'],
    ['tournaments', 'trophy'],
    ['leaderboard', 'graph'],
    ['me', 'person'],
  ];
</script>

<nav aria-label={t('online.title')}>
  {#each TABS as [tab, icon] (tab)}
    <a href={tab === 'play' ? '#online' : clubLink(tab)} aria-current={tab === current ? 'page' : undefined}>
      <Icon name={icon} />
      {#if tab === 'me' && identity.player}
        <span class="wide"><bdi>{identity.player.name}</bdi></span><span class="narrow">{t('player.tab.me')}</span>
      {:else}
        <span>{t(`player.tab.${tab}`)}</span>
      {/if}
    </a>
  {/each}
</nav>

<style>
  nav {
    display: flex;
    justify-content: center;
    margin-bottom: clamp(12px, 2.5dvh, 24px);
    border-bottom: 1px solid var(--border);
  }
  a {
    display: flex;
    gap: 0.4em;
    align-items: center;
    justify-content: center;
    min-width: var(--target);
    min-height: var(--target);
    margin-bottom: -1px;
    padding: 0 1em;
    border-bottom: 3px solid transparent;
    color: var(--text-soft);
    font-weight: 700;
    text-decoration: none;
    white-space: nowrap;
  }
  a[aria-current] {
    border-color: var(--gold);
    color: var(--gold);
  }
  @media (hover: hover) {
    a:hover {
      color: var(--gold);
    }
  }
  .wide {
    max-width: 11rem;
    overflow: hidden;
    text-overflow: ellipsis;
  }
  .narrow {
    display: none;
  }
  @media (max-width: 46rem) {
    a {
      flex: auto;
      flex-direction: column;
      gap: 1px;
      padding: 3px 2px;
      font-size: 0.875rem;
    }
    .wide {
      display: none;
    }
    .narrow {
      display: inline;
    }
  }
</style>
