<!-- A line of moves. A comment follows its move, and a variation is set in below the move that it replaces. -->
<script lang="ts">
  import { t } from '../../lib/messages/messages.svelte';
  import { samePath, type Entry, type Path } from '../../model/variations/tree';
  import Crest from '../../board/Crest.svelte';
  import { briefly } from '../../lib/words';
  import CommentedLine from './CommentedLine.svelte';

  interface Props {
    line: Entry[];
    /** What is said before the first move. */
    opening?: string[];
    comments: Map<string, string[]>;
    current: Path;
    onchoose: (path: Path) => void;
  }

  const { line, opening, ...shared }: Props = $props();
  const { comments, current, onchoose } = $derived(shared);
</script>

{#snippet said(remarks: string[] = [])}
  {#if remarks.length > 0}<p class="comment" dir="auto">{remarks.join('\n')}</p>{/if}
{/snippet}

{@render said(opening)}
{#each line as { step: { outcome }, path, variations } (path.length)}
  {const remarks = $derived(comments.get(path.join()))}
  <div class={['entry', { remarked: remarks?.length }]}>
    <button
      aria-current={samePath(path, current) ? 'step' : undefined}
      title={outcome.turn}
      onclick={() => onchoose(path)}
    >
      <span class="number soft">{path.length}</span>
      <Crest colour={outcome.mover} />
      <span class="visually-hidden">{t('common.colour', { colour: outcome.mover })}:</span>
      {briefly(outcome.built)}{outcome.captured.length > 0 ? ' ×' : ''}
    </button>
    {@render said(remarks)}
  </div>
  {#each variations as variation, index (index)}
    <div class="variation" role="group" aria-label={t('record.variation', { move: path.length })}>
      <CommentedLine line={variation} {...shared} />
    </div>
  {/each}
{/each}

<style>
  .entry {
    display: inline-flex;
    vertical-align: top;
  }
  .remarked {
    display: flex;
    flex-wrap: wrap;
    align-items: baseline;
  }
  button {
    position: relative;
    display: flex;
    gap: 0.3em;
    align-items: center;
    min-width: 8.5rem;
    height: 32px;
    padding: 0 6px;
    border: 0;
    border-radius: 6px;
    background: none;
    font-size: 1rem;
    font-weight: 700;
    white-space: nowrap;
  }
  @media (pointer: coarse), (max-width: 480px) {
    button {
      height: 44px;
    }
  }
  @media (hover: hover) {
    button:hover {
      background: var(--panel-hover);
    }
  }
  button[aria-current] {
    background: var(--panel-raised);
    box-shadow: inset 0 0 0 2px var(--gold);
  }
  .number {
    min-width: 1.2em;
    font-size: 0.85rem;
    font-weight: 400;
    text-align: right;
  }
  .comment {
    flex: 1 1 auto;
    padding: 6px;
    font-size: 1rem;
    line-height: 1.25;
    overflow-wrap: anywhere;
    white-space: pre-line;
  }
  .variation {
    margin: 2px 0 2px 8px;
    padding-left: 3px;
    border-left: 2px solid var(--gold-deep);
  }
  .variation :global(button) {
    font-weight: 400;
  }
</style>
