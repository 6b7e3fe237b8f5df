<script lang="ts">
  import Message from '../../lib/widgets/Message.svelte';
  import type { ScreenProps } from '../../model/app.svelte';
  import { sure } from '../../core/core';
  import type { Colour } from '../../core/types';
  import { fetchBook } from '../../core/engine/book';
  import { capitalised } from '../../lib/words';
  import { openLine } from './line';
  import Ranking from './Ranking.svelte';
  import Replies from './Replies.svelte';

  const { app, parameters }: ScreenProps = $props();
  const { value: line, error } = $derived(openLine(app.core, parameters));

  async function open(first: Colour) {
    const book = await fetchBook();
    return { book, findings: sure(app.core.bridge.bookFindings(book, first)) };
  }
</script>

{#if line}
  {#await open(line.first)}
    <p class="soft" role="status">Fetching the opening book…</p>
  {:then { book, findings }}
    {#if line.steps.length === 0}
      <Ranking {findings} first={line.first} />
    {:else}
      <Replies {app} {book} {line} />
    {/if}
  {:catch}
    <Message title="The opening book did not load" text="Check your connection, then reload the page.">
      <button class="button primary" onclick={() => location.reload()}>Reload</button>
    </Message>
  {/await}
{:else}
  <Message title="This link can’t be opened" text="{capitalised(error)}.">
    <a class="button primary" href="#openings">See every opening</a>
  </Message>
{/if}

<style>
  p {
    padding: 40dvh 2rem 0;
    text-align: center;
    animation: appear 0.3s 0.3s backwards;
  }
</style>
