<script lang="ts">
  import { MediaQuery } from 'svelte/reactivity';
  import { t } from '../../lib/messages/messages.svelte';
  import type { ScreenProps } from '../../model/app.svelte';
  import { resultsOf } from '../../model/games/results';
  import ResultsTable from './ResultsTable.svelte';
  import { showcase } from '../../model/showcase';
  import Icon from '../../lib/widgets/Icon.svelte';
  import Page from '../../lib/widgets/Page.svelte';
  import Segmented from '../../lib/widgets/Segmented.svelte';
  import type { Entry } from '../../model/games/entry';
  import GameList from './GameList.svelte';
  import MiniBoard from '../../board/MiniBoard.svelte';
  import Transfer from './Transfer.svelte';
  import WorkList from './WorkList.svelte';

  const { app, parameters }: ScreenProps = $props();
  const { core, library } = $derived(app);

  /** There the panels lie under the games, so they start closed and the list starts short. */
  const narrow = new MediaQuery('max-width: 52rem');

  const showsExport = $derived(parameters.get('show') === 'export');
  const reveal = (panel: HTMLElement) => void setTimeout(() => panel.scrollIntoView({ block: 'nearest' }));

  const FILTERS = ['all', 'unfinished', 'finished'] as const;
  let filter = $state<(typeof FILTERS)[number]>('all');
  const choose = (chosen: typeof filter) => (filter = chosen);
  const wanted = ({ status }: Entry) => filter === 'all' || (status === 'unfinished') === (filter === 'unfinished');
</script>

<Page title={t('games.title')}>
  <div class={['columns', { narrow: narrow.current }]}>
    <div class="side">
      <a class="button" href="#open"><Icon name="folder" />{t('start.open')}</a>
      <details class="surface" open={!narrow.current}>
        <summary><h2>{t('games.results')}</h2></summary>
        <ResultsTable {core} results={resultsOf(library.listed)} />
      </details>
      <details class="surface" open={!narrow.current || showsExport} {@attach showsExport && reveal}>
        <summary><h2>{t('backup.title')}</h2></summary>
        <Transfer {app} />
      </details>
      <details class="surface" open={!narrow.current}>
        <summary><h2>{t('games.work')}</h2></summary>
        <WorkList {core} work={app.work} />
      </details>
    </div>
    <section class="games">
      <h2 class="visually-hidden">{t('games.list')}</h2>
      {#if library.listed.length > 0}
        <div class="filter">
          <Segmented
            legend={t('games.show')}
            choices={FILTERS.map((value) => ({ value, label: t(`games.filter.${value}`) }))}
            value={filter}
            onchange={choose}
          />
        </div>
      {/if}
      <GameList {core} {library} {wanted} first={narrow.current ? 5 : 20}>
        {#snippet empty()}
          <div class="empty surface">
            <div><MiniBoard position={showcase(core)} /></div>
            <p>{t('games.none', { filter })}</p>
            <button class="button primary" onclick={() => app.startGame()}>{t('games.play')}</button>
          </div>
        {/snippet}
      </GameList>
    </section>
  </div>
</Page>

<style>
  .columns {
    display: grid;
    grid-template: 'games side' / minmax(0, 1fr) 19rem;
    gap: 12px 24px;
    align-items: start;
  }
  h2 {
    display: inline;
    font-size: 1.05rem;
  }
  .side {
    display: grid;
    grid-area: side;
    gap: 8px;
  }
  details {
    padding: 0 16px;
  }
  details[open] {
    padding-bottom: 14px;
  }
  summary {
    padding: 4px 0;
    cursor: pointer;
  }
  summary::marker {
    color: var(--gold);
  }
  .games {
    grid-area: games;
  }
  .filter {
    margin-bottom: 12px;
  }
  .filter :global(legend) {
    height: 0;
    padding: 0;
    overflow: hidden;
  }
  .empty {
    display: grid;
    gap: 16px;
    justify-items: center;
    padding: clamp(20px, 5vw, 64px) 24px;
    text-align: center;
  }
  .empty div {
    width: 10rem;
  }
  .narrow {
    grid-template: 'games' 'side' / minmax(0, 1fr);
  }
</style>
