<!-- The page before a game begins: the empty city, and a panel beside it. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import Board from '../../../board/flat/Board.svelte';
  import Page from '../../../lib/widgets/Page.svelte';
  import { toOnline } from '../words';

  const { title, children }: { title: string; children: Snippet } = $props();
</script>

<Page {title} back={toOnline()}>
  <div class="gate">
    <div class="picture"><Board scene={{ pieces: [], territory: { dark: [], light: [] } }} /></div>
    <div class="panel surface">{@render children()}</div>
  </div>
</Page>

<style>
  .gate {
    display: grid;
    grid-template-columns: minmax(0, 70dvh) 26rem;
    gap: 32px;
    align-items: center;
    justify-content: center;
  }
  .picture {
    position: relative;
    aspect-ratio: var(--board-aspect);
  }
  .panel {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 14px;
    padding: clamp(14px, 3vw, 22px);
  }
  .panel :global(h2) {
    font-size: 1.2rem;
    overflow-wrap: anywhere;
  }
  @media (max-width: 52rem) {
    .gate {
      grid-template-columns: minmax(0, 26rem);
    }
    .picture {
      display: none;
    }
  }
</style>
