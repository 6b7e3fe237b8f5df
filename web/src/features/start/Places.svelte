<!-- The ways from the first screen to the others. -->
<script lang="ts">
  import Icon, { type IconName } from '../../lib/widgets/Icon.svelte';
  import { t } from '../../lib/messages/messages.svelte';

  interface Props {
    newcomer: boolean;
    /** How many online games this browser has yet to see the end of. */
    onlineGames: number;
    onsettings: () => void;
  }

  const { newcomer, onlineGames, onsettings }: Props = $props();
  const online = $derived(onlineGames > 0 ? t('start.onlineGames', { count: onlineGames }) : t('start.onlineBlurb'));

  const PLACES = [
    { route: 'puzzles', icon: 'puzzle' },
    { route: 'analysis', icon: 'search' },
    { route: 'openings', icon: 'graph' },
    { route: 'editor', icon: 'edit' },
    { route: 'rules', icon: 'book' },
    { route: 'games', icon: 'list' },
    { route: 'open', icon: 'folder' },
  ] as const;
</script>

{#snippet face(icon: IconName, name: string, blurb: string)}
  <span class="icon"><Icon name={icon} /></span>
  <span class="words"><strong>{name}</strong> <span class="blurb soft">{blurb}</span></span>
{/snippet}

<nav aria-label={t('start.more')}>
  <a class="place surface wide" href="#online">
    {@render face('globe', t('start.online'), online)}
    <Icon name="next" />
  </a>
  <a class={['place surface wide', { newcomer }]} href="#learn">
    {#if newcomer}
      {@render face('learn', t('start.learnNew'), t('start.learnNewBlurb'))}
    {:else}
      {@render face('learn', t('start.learn'), t('start.learnBlurb'))}
    {/if}
    <Icon name="next" />
  </a>
  {#each PLACES as { route, icon } (route)}
    <a class="place surface" href="#{route}">{@render face(icon, t(`start.${route}`), t(`start.${route}Blurb`))}</a>
  {/each}
  <button class="place surface" onclick={onsettings}>
    {@render face('settings', t('common.settings'), t('start.settingsBlurb'))}
  </button>
</nav>

<style>
  nav {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: 8px;
  }
  .place {
    display: flex;
    gap: 10px;
    align-items: center;
    padding: 11px 12px;
    color: var(--text);
    line-height: 1.15;
    text-align: left;
    text-decoration: none;
  }
  @media (hover: hover) {
    .place:hover {
      border-color: var(--gold-deep);
      background: var(--panel-raised);
    }
  }
  .icon {
    display: grid;
    flex: none;
    place-items: center;
    width: 38px;
    height: 38px;
    border-radius: 50%;
    background: var(--panel-raised);
    color: var(--gold);
  }
  .icon :global(svg) {
    width: 21px;
    height: 21px;
  }
  .words {
    flex: 1;
  }
  .blurb {
    display: block;
    font-size: 0.95rem;
  }
  .wide {
    grid-column: 1 / -1;
  }
  .newcomer {
    border-color: var(--gold-deep);
    box-shadow:
      inset 0 0 0 1px var(--gold-deep),
      0 2px 10px var(--drop-shadow);
  }
  .newcomer .icon {
    background: var(--brass);
    color: var(--on-brass);
  }
  .newcomer strong {
    color: var(--gold);
    font-size: 1.2rem;
  }

  @media (max-width: 30rem), (orientation: landscape) and ((max-width: 70rem) or (max-height: 42rem)) {
    nav {
      grid-template-columns: repeat(4, 1fr);
    }
    .place {
      padding-block: 8px;
    }
    .place:not(.wide) {
      flex-direction: column;
      gap: 3px;
      padding-inline: 4px;
      font-size: 1rem;
      text-align: center;
    }
    .place:not(.wide) .icon {
      height: 24px;
      background: none;
    }
    .place:not(.wide) .blurb {
      display: none;
    }
  }
</style>
