<script lang="ts">
  import type { Action } from '../actions';
  import { t } from '../../lib/messages/messages.svelte';
  import Dialog from '../../lib/widgets/Dialog.svelte';
  import Icon from '../../lib/widgets/Icon.svelte';

  const { title, choices, onclose }: { title: string; choices: Action[]; onclose: () => void } = $props();

  function choose({ run }: Action) {
    onclose();
    run();
  }
</script>

<Dialog {title} {onclose}>
  <div class="choices">
    {#each choices.filter(({ enabled }) => enabled !== false) as choice (choice.label)}
      <button class="button" onclick={() => choose(choice)}><Icon name={choice.icon} />{choice.label}</button>
    {/each}
  </div>
  {#snippet actions()}
    <button class="button quiet" onclick={onclose}>{t('common.cancel')}</button>
  {/snippet}
</Dialog>

<style>
  .choices {
    display: grid;
    gap: 6px;
  }
  .choices .button {
    gap: 0.7em;
    justify-content: start;
  }
</style>
