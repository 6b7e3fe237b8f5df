<!-- A command for a terminal, which one tap selects. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  const { children }: { children: Snippet } = $props();
</script>

<code>{@render children()}</code>

<style>
  code {
    padding: 10px 12px;
    border-radius: var(--radius);
    background: var(--page);
    font-size: 0.9rem;
    user-select: all;
  }
</style>
