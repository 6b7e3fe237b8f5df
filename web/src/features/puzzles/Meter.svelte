<!-- A bar for the eye. The words beside it give the figures. -->
<script lang="ts">
  const { done, all }: { done: number; all: number } = $props();
</script>

<progress value={done} max={all} aria-hidden="true"></progress>

<style>
  progress {
    flex: none;
    width: 100%;
  }
</style>
