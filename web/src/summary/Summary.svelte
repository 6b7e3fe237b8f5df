<!-- Shown after each round and after the match. -->
<script lang="ts">
  import { COLOURS } from '../core/types';
  import { shapeOf } from '../core/core';
  import type { GameController } from '../game/controller.svelte';
  import { leaderOf, resultOf, sentence } from '../game/narration';
  import LevelSuggestion from '../levels/LevelSuggestion.svelte';
  import type { LevelAdvice } from '../levels/results';
  import { reviewLink } from '../review/link';
  import Miniature from '../supply/Miniature.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import { capitalised, counted, listed } from '../ui/words';
  import ScoreTable from './ScoreTable.svelte';

  interface Props {
    controller: GameController;
    advice: LevelAdvice | null;
    onrematch: (level?: number) => void;
    onleave: () => void;
    onclose: () => void;
  }

  const { controller, advice, onrematch, onleave, onclose }: Props = $props();
  const { core, game } = $derived(controller);
  const { phase, resigned, total, rounds, position, nextFirstMover } = $derived(game.match);

  const story = $derived.by(() => {
    if (resigned) return `${game.saved.computer ? 'You' : capitalised(resigned)} resigned.`;
    const leader = leaderOf(total);
    if (phase === 'match-over') return leader ? `By ${counted(leader.by, 'point')}.` : 'The totals are equal.';
    const standing = leader ? `${sentence(game, leader.colour, 'lead')} by ${leader.by}` : 'The match is all square';
    return `${standing}. ${capitalised(nextFirstMover)} builds first in round ${rounds.length + 1}.`;
  });

  const leftOver = $derived(
    COLOURS.map((colour) => ({
      colour,
      kinds: position.supply[colour].flatMap(({ kind, copies }) => Array<string>(copies).fill(kind)),
    })).filter(({ kinds }) => kinds.length > 0 && !resigned),
  );

  function startNextRound() {
    game.startNextRound();
    onclose();
  }
</script>

<Dialog title={resultOf(game)} {onclose}>
  <p>{story}</p>
  <ScoreTable {game} />
  {#each leftOver as { colour, kinds } (colour)}
    <div class="left-over" role="img" aria-label="{capitalised(colour)} could not build: {listed(kinds)}">
      <span>{capitalised(colour)} could not build</span>
      <div>
        {#each kinds as kind, index (index)}
          <Miniature {kind} {colour} cells={shapeOf(core, colour, kind)} />
        {/each}
      </div>
    </div>
  {/each}
  {#if phase === 'match-over' && advice}
    <LevelSuggestion {core} {advice} onaccept={onrematch} />
  {/if}
  {#snippet actions()}
    <button class="button" onclick={onclose}>See board</button>
    {#if game.saved.rounds.flat().length > 0}
      <a class="button" href={reviewLink(game.saved)}>Review</a>
    {/if}
    {#if phase === 'match-over'}
      <button class="button" onclick={onleave}>Menu</button>
      <button class="button primary" onclick={() => onrematch()}>Rematch</button>
    {:else}
      <button class="button primary" onclick={startNextRound}>Start round {rounds.length + 1}</button>
    {/if}
  {/snippet}
</Dialog>

<style>
  .left-over {
    display: grid;
    grid-template-columns: 5em 1fr;
    gap: 8px;
    align-items: center;
    padding: 4px 10px;
    border-radius: var(--radius);
    background: var(--felt);
    font-size: 0.95rem;
    line-height: 1.1;
  }
  .left-over div {
    display: grid;
    grid-template-columns: repeat(auto-fill, 46px);
    gap: 2px;
  }
</style>
