<script lang="ts">
  import Dialog from '../ui/Dialog.svelte';
  import { preferences } from './preferences.svelte';

  const { onclose }: { onclose: () => void } = $props();
</script>

<Dialog title="Settings" {onclose}>
  <label>
    <input type="checkbox" bind:checked={() => preferences.values.coach, (coach) => preferences.change({ coach })} />
    Coach: mark buildings that can be captured next move
  </label>
  {#snippet actions()}
    <button class="button primary" onclick={onclose}>Done</button>
  {/snippet}
</Dialog>
