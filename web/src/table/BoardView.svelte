<!-- The flat board, or the 3D city once it has been asked for and has arrived. -->
<script lang="ts" module>
  import type CityBoard from '../board/city3d/CityBoard.svelte';

  /** Kept between screens, so that the flat board doesn't flash up on each. */
  let City = $state.raw<typeof CityBoard>();

  function hasWebGl(): boolean {
    const context = document.createElement('canvas').getContext('webgl2');
    context?.getExtension('WEBGL_lose_context')?.loseContext();
    return context !== null;
  }
</script>

<script lang="ts">
  import { untrack } from 'svelte';
  import { t } from '../lib/messages/messages.svelte';
  import Board from '../board/flat/Board.svelte';
  import type { Scene } from '../board/scene';
  import type { Surface } from '../board/surface';
  import { preferences } from '../lib/preferences.svelte';
  import Notices from '../lib/widgets/Notices.svelte';

  interface Props {
    scene: Scene;
    /** A piece is in hand, so a drag moves it and the wheel turns it. */
    holding: boolean;
    /** The view has taken the current gesture for itself, so its release must not act on the game. */
    ongesture: () => void;
  }

  const { scene, holding, ongesture }: Props = $props();

  type Trouble = 'unsupported' | 'download' | 'lost';

  // svelte-ignore non_reactive_update (only events read it)
  let board: Surface;
  let trouble = $state<Trouble>();
  const wanted = $derived(preferences.values.city3d);

  export const locate: Surface['locate'] = (...point) => board.locate(...point);
  export const downwards = () => board.downwards();

  function fallBack(reason: Trouble) {
    trouble = reason;
    preferences.change({ city3d: false });
  }

  function fetchCity() {
    trouble = undefined;
    if (City) return;
    if (!hasWebGl()) return fallBack('unsupported');
    import('../board/city3d/CityBoard.svelte').then(
      (module) => (City = module.default),
      () => fallBack('download'),
    );
  }

  $effect(() => {
    if (wanted) untrack(fetchCity);
  });
</script>

{#if wanted && City}
  <City {scene} {holding} {ongesture} onlost={() => fallBack('lost')} bind:this={board} />
{:else}
  <Board {scene} bind:this={board} />
{/if}
{#if wanted && !City}
  <p class="loading" role="status">{t('board.loading')}</p>
{/if}
<!-- A press on a notice is not a press on the board. -->
<div role="presentation" onpointerdown={(event) => event.stopPropagation()}>
  <Notices notices={trouble ? [t(`board.trouble.${trouble}`)] : []} ondismiss={() => (trouble = undefined)} />
</div>

<style>
  .loading {
    position: absolute;
    bottom: 2px;
    left: 50%;
    padding: 0.3em 1em;
    border: 1px solid var(--border);
    border-radius: var(--radius);
    background: var(--panel);
    white-space: nowrap;
    translate: -50% 0;
  }
</style>
