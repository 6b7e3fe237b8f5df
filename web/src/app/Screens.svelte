<script lang="ts">
  import GameScreen from '../game/GameScreen.svelte';
  import StartScreen from '../setup/StartScreen.svelte';
  import Summary from '../summary/Summary.svelte';
  import Notices from '../ui/Notices.svelte';
  import type { App } from './app.svelte';
  import { router } from './router.svelte';
  import { LAZY_SCREENS } from './routes';

  const { app }: { app: App } = $props();

  const { route } = $derived(router);
  const controller = $derived(app.controller);
  const lazyScreen = $derived(LAZY_SCREENS.get(route.name));
  const onleave = () => router.go('#menu');
</script>

<svelte:window onhashchange={() => router.follow()} />

{#if lazyScreen}
  {#key route}
    {#await lazyScreen() then { default: Screen }}
      <Screen {app} parameters={route.parameters} />
    {/await}
  {/key}
{:else if route.name === 'game' && controller}
  {#key controller}
    <GameScreen {controller}>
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
    onplay={() => app.startGame()}
    oncontinue={() => router.go('#game')}
  />
{/if}
<Notices notices={app.notices} ondismiss={(notice) => app.dismiss(notice)} />
