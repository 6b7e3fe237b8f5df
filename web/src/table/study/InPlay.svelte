<!-- Stands where the engine would have helped with an online game that is still being played. -->
<script lang="ts">
  import { t } from '../../lib/messages/messages.svelte';
  import { onlineLink } from '../../model/links/online';

  const { game }: { game: string } = $props();
</script>

<div class="proposal" role="status">
  <p>{t('study.inPlay')}</p>
  <a class="button" href={onlineLink(game)}>{t('study.toGame')}</a>
</div>
