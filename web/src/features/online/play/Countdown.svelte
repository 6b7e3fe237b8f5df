<!-- A sentence with a time in it. A screen reader hears the sentence once, and not every tick. -->
<script lang="ts" generics="Key extends MessageKey">
  import type { ArgumentsOf, MessageKey } from '../../../lib/messages/messages.svelte';
  import Rich from '../../../lib/messages/Rich.svelte';

  const { key, given }: { key: Key; given: ArgumentsOf<Key> } = $props();
</script>

{#snippet time(words: string)}<strong role="timer" aria-live="off">{words}</strong>{/snippet}

<Rich {key} {given} tags={{ time }} />

<style>
  strong {
    font-variant-numeric: lining-nums tabular-nums;
    white-space: nowrap;
  }
</style>
