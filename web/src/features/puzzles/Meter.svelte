<!-- A bar for the eye. The words beside it give the figures. -->
<script lang="ts">
  const { done, all }: { done: number; all: number } = $props();
</script>

<span class="meter"><span style:width="{(100 * done) / all}%"></span></span>

<style>
  span {
    display: block;
    height: 6px;
    border-radius: 3px;
    background: var(--good);
  }
  .meter {
    flex: none;
    width: 100%;
    height: 8px;
    overflow: hidden;
    border: 1px solid var(--border);
    border-radius: 4px;
    background: var(--track);
  }
</style>
