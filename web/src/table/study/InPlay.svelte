<!-- Stands where the engine would have helped with an online game that is still being played. -->
<script lang="ts">
  import { onlineLink } from '../../model/links/online';

  const { game }: { game: string } = $props();
</script>

<div class="proposal" role="status">
  <p>You are playing this position online, so the engine won’t help until that game ends.</p>
  <a class="button" href={onlineLink(game)}>To the game</a>
</div>
