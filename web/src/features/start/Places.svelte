<!-- The ways from the first screen to the others. -->
<script lang="ts">
  import Icon, { type IconName } from '../../lib/widgets/Icon.svelte';
  import { t } from '../../lib/messages/messages.svelte';

  interface Props {
    newcomer: boolean;
    /** How many online games this browser has yet to see the end of. */
    onlineGames: number;
    /** Whose move it is in those and in its player's, once a server has said. */
    online: { text: string; due: boolean } | null;
    /** None until a match has counted. */
    rating: number | undefined;
    onsettings: () => void;
  }

  const { newcomer, onlineGames, online, rating, onsettings }: Props = $props();
  const blurb = $derived(onlineGames > 0 ? t('start.onlineGames', { count: onlineGames }) : t('start.onlineBlurb'));

  const PLACES = [
    { route: 'puzzles', icon: 'puzzle' },
    { route: 'analysis', icon: 'search' },
    { route: 'openings', icon: 'first' },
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
  <a class="place surface half" href="#together">
    {@render face('people', t('start.together'), t('start.togetherBlurb'))}
  </a>
  <a class={['place surface half', { due: online?.due }]} href="#online">
    {@render face('globe', t('start.online'), online?.text ?? blurb)}
  </a>
  {#if newcomer}
    <a class="place surface newcomer" href="#learn">
      {@render face('learn', t('start.learnNew'), t('start.learnNewBlurb'))}
      <Icon name="next" />
    </a>
  {:else}
    {const standing = $derived(rating === undefined ? t('rating.noneYet') : t('rating.brief', { rating }))}
    <a class="place surface half" href="#learn">{@render face('learn', t('start.learn'), t('start.learnBlurb'))}</a>
    <a class="place surface half" href="#progress">{@render face('graph', t('rating.title'), standing)}</a>
  {/if}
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
    grid-template-columns: repeat(2, minmax(0, 1fr));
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
  .newcomer {
    grid-column: 1 / -1;
  }
  .due .blurb {
    color: var(--gold);
    font-weight: 700;
  }
  .newcomer,
  .due {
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
      gap: 6px;
    }
    .half {
      grid-column: span 2;
      gap: 6px;
      padding-inline: 8px 4px;
      font-size: 1rem;
    }
    .half .icon {
      width: 24px;
      background: none;
    }
    .half .blurb {
      font-size: 0.85rem;
    }
    .place {
      padding-block: 8px;
    }
    .place:not(.half, .newcomer) {
      flex-direction: column;
      gap: 3px;
      padding-inline: 4px;
      font-size: clamp(0.8rem, 3.8vw, 1rem);
      line-height: 1.05;
      text-align: center;
    }
    .place:not(.half, .newcomer) .icon {
      height: 24px;
      background: none;
    }
    .place:not(.half, .newcomer) .blurb {
      display: none;
    }
  }
  @media (max-width: 22rem) {
    .newcomer strong {
      font-size: 1rem;
    }
  }
</style>
