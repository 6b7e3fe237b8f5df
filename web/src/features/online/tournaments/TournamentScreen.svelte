<script lang="ts">
  import { t } from '../../../lib/messages/messages.svelte';
  import ClubPage from '../ClubPage.svelte';
  import NameGate from '../players/NameGate.svelte';
</script>

<ClubPage title={t('player.tab.tournaments')} tab="tournaments"><NameGate /></ClubPage>
