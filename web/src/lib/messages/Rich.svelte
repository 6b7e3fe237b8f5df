<!-- A message with markup. `<b>` is bold, and any other tag calls the snippet of its name with the words inside it. -->
<script lang="ts" generics="Key extends MessageKey">
  import type { Snippet } from 'svelte';
  import { marked, type ArgumentsOf, type MessageKey } from './messages.svelte';

  interface Props {
    key: Key;
    given?: ArgumentsOf<Key>;
    tags?: Record<string, Snippet<[string]>>;
  }

  const { key, given, tags = {} }: Props = $props();

  const PART = /\0(\w+)\/\0|\0(\w+)\0([^\0]*)\0\/\w+\0|([^\0]+)/g;

  const parts = $derived(
    [...marked(key, given).matchAll(PART)].map(([, lone, paired, inside, plain]) => ({
      tag: lone ?? paired,
      words: inside ?? plain ?? '',
    })),
  );
</script>

{#each parts as { tag, words }, index (index)}
  {#if tag === 'b'}<b>{words}</b>{:else if tag}{@render tags[tag]?.(words)}{:else}{words}{/if}
{/each}
