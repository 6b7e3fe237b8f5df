<!-- The address says which screen is open, so that a reload and the back button both work. -->
<script lang="ts">
  import GameScreen from '../game/GameScreen.svelte';
  import StartScreen from '../setup/StartScreen.svelte';
  import Summary from '../summary/Summary.svelte';
  import Notices from '../ui/Notices.svelte';
  import type { App } from './app.svelte';

  const { app }: { app: App } = $props();

  const GAME = '#game';
  const MENU = '#menu';
  let route = $state(location.hash);
  const controller = $derived(app.controller);

  function go(to: string) {
    route = location.hash = to;
  }

  const onleave = () => go(MENU);

  function play() {
    app.startGame();
    go(GAME);
  }
</script>

<svelte:window onhashchange={() => (route = location.hash)} />

{#if route === GAME && controller}
  {#key controller}
    <GameScreen {controller} {onleave}>
      {#snippet summary(onclose)}
        <Summary {controller} advice={app.levelAdvice} onrematch={(level) => app.rematch(level)} {onleave} {onclose} />
      {/snippet}
    </GameScreen>
  {/key}
{:else}
  <StartScreen
    core={app.core}
    settings={app.settings}
    canContinue={app.hasUnfinishedGame}
    onchange={(changes) => app.changeSettings(changes)}
    onplay={play}
    oncontinue={() => go(GAME)}
  />
{/if}
<Notices notices={app.notices} ondismiss={(notice) => app.dismiss(notice)} />
