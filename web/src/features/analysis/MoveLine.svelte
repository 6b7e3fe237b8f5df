<!-- A line of moves, with its variations set in below the moves that they replace. -->
<script lang="ts">
  import Crest from '../../board/Crest.svelte';
  import { t } from '../../lib/messages/messages.svelte';
  import { briefly } from '../../lib/words';
  import Margin from './Margin.svelte';
  import MoveLine from './MoveLine.svelte';
  import type { LiveAnalysis } from './liveAnalysis.svelte';
  import type { Study } from './study.svelte';
  import { samePath, type Entry } from '../../model/variations/tree';

  interface Props {
    line: Entry[];
    study: Study;
    liveAnalysis: LiveAnalysis;
    /** A move has been asked for its options, and is now the current one. */
    onoptions: () => void;
  }

  const { line, ...shared }: Props = $props();
  const { study, liveAnalysis, onoptions } = $derived(shared);

  const reveal = (move: HTMLElement) => move.scrollIntoView({ block: 'nearest' });
</script>

{#each line as { step: { outcome, after }, path, variations } (path.length)}
  {const current = $derived(samePath(path, study.path))}
  {const estimate = $derived(liveAnalysis.on ? liveAnalysis.estimateAt(after) : null)}
  <button
    class="move"
    aria-current={current ? 'step' : undefined}
    tabindex={current ? undefined : -1}
    title={outcome.turn}
    onclick={() => (current ? onoptions() : study.goTo(path))}
    oncontextmenu={(event) => {
      event.preventDefault();
      study.goTo(path);
      onoptions();
    }}
    {@attach current && reveal}
  >
    <span class="number">{path.length}</span>
    <Crest colour={outcome.mover} />
    <span class="visually-hidden">{t('common.colour', { colour: outcome.mover })}:</span>
    {briefly(outcome.built)}{outcome.captured.length > 0 ? ' ×' : ''}
    {#if estimate}<span class="estimate" {@attach current && reveal}><Margin {estimate} /></span>{/if}
  </button>
  {#each variations as variation, index (index)}
    <div class="variation" role="group" aria-label={t('analysis.inPlaceOf', { number: path.length })}>
      <MoveLine line={variation} {...shared} />
    </div>
  {/each}
{/each}

<style>
  .move {
    position: relative;
    display: inline-flex;
    gap: 0.25em;
    align-items: center;
    height: 24px;
    padding: 0 6px 0 4px;
    border: 0;
    border-radius: 6px;
    background: none;
    font-size: 0.95rem;
    white-space: nowrap;
    vertical-align: top;
    outline-offset: -3px;
  }
  @media (hover: hover) {
    .move:hover {
      background: var(--panel-hover);
    }
  }
  @media (pointer: coarse), (max-width: 600px) {
    .move {
      height: var(--target);
    }
  }
  .move[aria-current] {
    background: var(--panel-raised);
    box-shadow: inset 0 0 0 2px var(--gold);
  }
  .number,
  .estimate {
    color: var(--text-soft);
    font-size: 0.8rem;
  }
  .move,
  .estimate {
    scroll-margin-block: 2px;
  }
  .estimate {
    display: flex;
    padding-left: 0.2em;
  }
  .variation {
    margin: 1px 0 1px 6px;
    padding-left: 3px;
    border-left: 2px solid var(--gold-deep);
  }
  .variation :global(.move) {
    font-size: 0.88rem;
  }
</style>
