<!-- A panel with a heading. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  const { title, children }: { title: string; children: Snippet } = $props();
</script>

<section class="surface" aria-label={title}>
  <h2>{title}</h2>
  {@render children()}
</section>

<style>
  section {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 10px;
    padding: clamp(12px, 1.6vw, 20px);
  }
  h2 {
    color: var(--gold);
    font-size: 1.15rem;
    overflow-wrap: anywhere;
  }
  section > :global(.row) {
    display: flex;
    flex-wrap: wrap;
    gap: 8px;
  }
  section > :global(.row > .button) {
    flex: auto;
  }
</style>
