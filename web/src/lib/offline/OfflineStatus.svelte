<script lang="ts">
  import { isWebKit } from '../storage/persistence.svelte';
  import Icon from '../widgets/Icon.svelte';
  import { installation } from './installation.svelte';

  const WORDS = {
    unavailable: 'This browser keeps no copy. It needs an https address, or localhost.',
    fetching: 'Saving a copy in this browser…',
    failed: 'No copy could be saved. It will be tried again at your next visit.',
    ready:
      'Ready: you can play and learn without a connection. The 3D city and Openings work too, once you have opened them.',
  };
</script>

<div class="offline">
  <div>
    <strong>Offline</strong>
    <p class="soft" role="status">{WORDS[installation.offline]}</p>
    {#if installation.offline === 'ready' && !installation.installed && !installation.canInstall}
      <p class="soft">To install it, look for Install or Add to Home Screen in your browser’s menu.</p>
    {/if}
    {#if isWebKit() && !installation.installed}
      <p class="soft">
        An installed app starts empty, so first <a href="#games?show=export">export your games and progress</a>.
      </p>
    {/if}
  </div>
  {#if installation.canInstall}
    <button class="button" onclick={() => installation.install()}><Icon name="download" />Install</button>
  {/if}
</div>

<style>
  .offline {
    display: flex;
    gap: 16px;
    align-items: center;
    justify-content: space-between;
    padding-top: 12px;
    border-top: 1px solid var(--border);
  }
  p {
    font-size: 1rem;
    line-height: 1.15;
  }
  a {
    color: var(--gold);
  }
  p + p {
    margin-top: 4px;
  }
</style>
