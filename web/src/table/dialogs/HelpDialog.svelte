<script lang="ts">
  import type { Core } from '../../core/core';
  import type { Binding } from '../input/keyboard';
  import { changesFromStandard } from '../../model/ruleWords';
  import Dialog from '../../lib/widgets/Dialog.svelte';

  interface Props {
    core: Core;
    rules: string;
    /** The keys of the open screen. */
    bindings?: Binding[];
    onclose: () => void;
  }

  const { core, rules, bindings = [], onclose }: Props = $props();
  const changes = $derived(changesFromStandard(core, rules));
</script>

<Dialog title="How to play" wide {onclose}>
  <div class="columns">
    <section>
      <h3>The standard game</h3>
      <ol>
        <li>
          <strong>Build as much as you can.</strong> Each square of a building that you can’t place costs a point.
        </li>
        <li>One player places the cathedral. Then take turns to build, starting with the other.</li>
        <li>
          <strong>Enclose ground to claim it,</strong> from your second building on. The city wall helps; the cathedral doesn’t,
          nor do buildings that meet only at a corner. Only you may build on your territory.
        </li>
        <li>
          <strong>Enclose one foreign piece alone to capture it.</strong> A building goes back to its owner, and the cathedral
          is gone. Two or more protect each other.
        </li>
        <li>A player with no move is skipped. The round ends when neither can build.</li>
        <li>Each player starts one of the two rounds, and the lower total wins.</li>
      </ol>
      {#if changes.length > 0}
        <h3>Your rules differ</h3>
        <ul>
          {#each changes as change (change)}<li>{change}</li>{/each}
        </ul>
      {/if}
    </section>
    <section>
      <h3>Mouse</h3>
      <p>Click a building and then the board, or drag it there. The wheel or a right click turns it.</p>
      <h3>Touch</h3>
      <p>Tap a building, and drag anywhere on the board or tap a square. Then tap the building itself to confirm.</p>
      <h3>Why?</h3>
      <p>With nothing in hand, click or tap any square to learn whose it is, and why.</p>
      {#if bindings.length > 0}<h3>Keyboard</h3>{/if}
      <dl>
        {#each bindings as { label, does } (label)}
          <dt>{label}</dt>
          <dd>{does}</dd>
        {/each}
      </dl>
    </section>
  </div>
  {#snippet actions()}
    <a class="button" href="#rules">Illustrated rules</a>
    <button class="button primary" onclick={onclose}>Done</button>
  {/snippet}
</Dialog>

<style>
  .columns {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(18rem, 100%), 1fr));
    gap: 0 32px;
  }
  h3 {
    margin: 10px 0 2px;
    color: var(--gold);
    font-size: 1.1rem;
  }
  ol,
  ul {
    display: grid;
    gap: 6px;
    margin: 0;
    padding-left: 1.2em;
  }
  dl {
    display: grid;
    grid-template-columns: auto 1fr;
    gap: 1px 14px;
    margin: 0;
  }
  dt {
    font-weight: 700;
  }
  dd {
    margin: 0;
  }
</style>
