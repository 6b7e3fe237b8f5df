<!-- One click starts a match, or goes on with the latest. -->
<script lang="ts">
  import type { App } from '../../model/app.svelte';
  import { linkTo } from '../../lib/router/router.svelte';
  import { levelName } from '../../core/core';
  import { opponentIn } from '../../model/games/words';
  import Dialog from '../../lib/widgets/Dialog.svelte';
  import { capitalised } from '../../lib/words';
  import Options from './Options.svelte';
  import { describeRules } from '../../model/ruleWords';

  const { app }: { app: App } = $props();
  const { core, settings, library } = $derived(app);
  const latest = $derived(library.listed[0]);
  const unfinished = $derived(latest?.status === 'unfinished' ? latest.game : null);
  let choosing = $state(false);

  const chosen = $derived.by(() => {
    const { opponent, level, colour, rules } = settings;
    const side = colour === 'random' ? 'Either colour' : capitalised(colour);
    const players = opponent === 'computer' ? `Level ${level}, ${levelName(core, level)} · ${side}` : 'Two people';
    return `${players} · ${describeRules(rules).replace(' ', '\u00a0')}`;
  });
</script>

<div class="play">
  {#if unfinished}
    <a class="button primary large" href={linkTo('game', { id: unfinished.id })}>
      Continue your match <small>{opponentIn(core, unfinished)}</small>
    </a>
  {/if}
  <button class={['button', { 'primary large': !unfinished }]} onclick={() => app.startGame()}>
    {#if unfinished}Start a new match{:else if settings.opponent === 'computer'}Play the computer{:else}
      Play at one screen
    {/if}
  </button>
  <div class="chosen">
    <p class="soft">{chosen}</p>
    <button class="button quiet" onclick={() => (choosing = true)}>Options</button>
  </div>
</div>

{#if choosing}
  <Dialog title="New match" onclose={() => (choosing = false)}>
    <Options {core} {settings} onchange={(changes) => app.changeSettings(changes)} />
    {#snippet actions()}
      <button class="button" onclick={() => (choosing = false)}>Done</button>
      <button class="button primary" onclick={() => app.startGame()}>Play</button>
    {/snippet}
  </Dialog>
{/if}

<style>
  .play {
    display: grid;
    gap: 8px;
  }
  .large {
    flex-direction: column;
    gap: 0;
    min-height: 58px;
    font: 700 1.25rem/1.1 var(--font-title);
  }
  small {
    font: 400 0.95rem/1.1 var(--font-text);
    font-variant-numeric: lining-nums;
  }
  .chosen {
    display: flex;
    align-items: center;
    justify-content: space-between;
    margin-block: -6px;
    padding-left: 6px;
    font-size: 1rem;
    line-height: 1.1;
  }
  .chosen .quiet {
    padding: 0 6px 0 12px;
    color: var(--gold);
    text-decoration: underline;
    text-underline-offset: 3px;
  }
</style>
