<script lang="ts">
  import Icon from '../ui/Icon.svelte';
  import { capitalised } from '../ui/words';
  import type { Game } from './game.svelte';
  import { leaderOf } from './narration';

  const { game, onleave, onhelp }: { game: Game; onleave: () => void; onhelp: () => void } = $props();

  const { rounds, roundCount, total, phase } = $derived(game.match);
  const standing = $derived.by(() => {
    if (phase === 'match-over' || !rounds.some(({ over }) => over)) return '';
    const leader = leaderOf(total);
    return leader ? `${capitalised(leader.colour)} leads by ${leader.by}` : 'All square';
  });
</script>

<header>
  <button class="button quiet" onclick={onleave}><Icon name="back" />Menu</button>
  <h1>Round {rounds.length} of {roundCount} <span class="soft">{standing}</span></h1>
  <button class="button quiet" onclick={onhelp}>Help<Icon name="help" /></button>
</header>

<style>
  header {
    display: flex;
    align-items: center;
    justify-content: space-between;
  }
  .button {
    gap: 0.25em;
    min-height: clamp(30px, 4dvh, 40px);
    padding: 0 0.3em;
  }
  h1 {
    display: grid;
    font-size: clamp(0.9rem, 2.1dvh, 1.2rem);
    line-height: 1.05;
    text-align: center;
  }
  span {
    font: 400 0.88em/1 var(--font-text);
    font-variant-numeric: lining-nums;
  }
</style>
