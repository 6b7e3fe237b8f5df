<script lang="ts">
  import type { ScreenProps } from '../app/routes';
  import { resultsOf } from '../levels/results';
  import ResultsTable from '../levels/ResultsTable.svelte';
  import Page from '../ui/Page.svelte';
  import Segmented from '../ui/Segmented.svelte';
  import type { Entry } from './entry';
  import GameList from './GameList.svelte';
  import MiniBoard from './MiniBoard.svelte';
  import Transfer from './Transfer.svelte';

  const { app }: ScreenProps = $props();
  const { core, library } = $derived(app);

  const FILTERS = [
    { value: 'all', label: 'All' },
    { value: 'unfinished', label: 'Unfinished' },
    { value: 'finished', label: 'Finished' },
  ] as const;
  let filter = $state<(typeof FILTERS)[number]['value']>('all');
  const wanted = ({ status }: Entry) => filter === 'all' || (status === 'unfinished') === (filter === 'unfinished');
</script>

<Page title="My games">
  <div class="columns">
    <div class="side">
      <section class="surface">
        <h2>Results by level</h2>
        <ResultsTable {core} results={resultsOf(library.listed)} />
      </section>
      <section class="surface transfer">
        <h2>Keep a copy</h2>
        <Transfer {core} {library} />
      </section>
    </div>
    <section class="games">
      <h2 class="visually-hidden">Games</h2>
      {#if library.listed.length > 0}
        <div class="filter">
          <Segmented legend="Show" choices={FILTERS} value={filter} onchange={(chosen) => (filter = chosen)} />
        </div>
      {/if}
      <GameList {core} {library} {wanted}>
        {#snippet empty()}
          <div class="empty surface">
            <div><MiniBoard position={undefined} /></div>
            <p>No {filter === 'all' ? '' : filter} games yet. Each is kept here from your first move.</p>
            <button class="button primary" onclick={() => app.startGame()}>Play a match</button>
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
    margin-bottom: 6px;
    font-size: 1.1rem;
  }
  .side {
    position: sticky;
    top: 16px;
    display: grid;
    grid-area: side;
    gap: 12px;
  }
  .side section {
    padding: 14px 16px;
  }
  .games {
    grid-area: games;
  }
  .filter {
    max-width: 24rem;
    margin-bottom: 12px;
  }
  .empty {
    display: grid;
    gap: 16px;
    justify-items: center;
    padding: clamp(20px, 5vw, 64px) 24px;
    text-align: center;
  }
  .empty div {
    width: 8rem;
  }

  @media (max-width: 52rem), (max-height: 40rem) {
    .side {
      position: static;
    }
  }
  @media (max-width: 52rem) {
    .columns {
      grid-template: 'side' 'games' / minmax(0, 1fr);
    }
  }
</style>
