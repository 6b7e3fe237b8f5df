<!-- Who played a recorded match, when, and how it ended. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { sure, type Core } from '../../core/core';
  import { COLOURS, type Recorded } from '../../core/types';
  import MiniBoard from '../../board/MiniBoard.svelte';
  import { t } from '../../lib/messages/messages.svelte';
  import { stateOf } from '../../model/games/words';
  import { reviewLink } from '../../model/links/review';
  import { describeRules } from '../../model/ruleWords';
  import type { Sources } from '../../model/work/sources';
  import Crest from '../../board/Crest.svelte';

  interface Props {
    core: Core;
    sources: Sources;
    record: Recorded;
    /** The record's text. */
    sgf: string;
    /** Its place in a list. */
    number?: number;
    /** The button beside Review. It is given the id of the card's words. */
    action: Snippet<[string]>;
  }

  const { core, sources, record, sgf, number, action }: Props = $props();
  const match = $derived(sure(core.bridge.viewMatch(record)));
  const facts = $derived([record.date, describeRules(record.rules), record.start && t('record.setUp')]);
  const review = $derived(reviewLink({ ...record, computer: null }, record));
  const id = $props.id();
</script>

<div class="card surface">
  <div class="picture"><MiniBoard position={match.position} /></div>
  <div {id}>
    <h2>
      {#if number}<span class="soft">{number}.</span>{/if}
      {stateOf(match, null)}
    </h2>
    {#each COLOURS as colour (colour)}
      {const name = $derived(record.players[colour])}
      {const side = $derived(t('common.colour', { colour }))}
      <p>
        <Crest {colour} />
        {#if name}<span class="visually-hidden">{side}:</span> <bdi>{name}</bdi>{:else}{side}{/if}
      </p>
    {/each}
    <p class="soft">{facts.filter(Boolean).join(' · ')}</p>
  </div>
  <div class="actions">
    {@render action(id)}
    {#if record.rounds.flat().length > 0}
      <a class="button" {...sources.notingOnUse(review, { sgf, round: 0 })} aria-describedby={id}>
        {t('record.review')}
      </a>
    {/if}
  </div>
</div>

<style>
  .card {
    display: grid;
    grid-template-columns: min(30%, 8rem) minmax(0, 1fr);
    gap: 6px 12px;
    padding: 10px;
  }
  .picture {
    grid-row: span 2;
    align-self: center;
  }
  h2 {
    font: 700 1.15rem/1.2 var(--font-text);
    font-variant-numeric: lining-nums;
  }
  /* A file's names may be of any length. */
  p {
    position: relative;
    max-height: 3.6em;
    overflow: hidden;
    font-size: 1rem;
    line-height: 1.2;
    overflow-wrap: anywhere;
  }
  .actions {
    display: flex;
    flex-wrap: wrap;
    gap: 6px;
    align-self: end;
  }
  .actions :global(.button) {
    padding: 0 0.65em;
    font-size: 1rem;
  }
</style>
