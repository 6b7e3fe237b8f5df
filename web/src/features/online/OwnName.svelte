<script lang="ts">
  import { t } from '../../lib/messages/messages.svelte';
  import NameField from '../../lib/widgets/NameField.svelte';

  const { name, onchange }: { name: string; onchange: (name: string) => void } = $props();
</script>

<NameField {name} {onchange} placeholder={t('online.anonymous')} autocomplete="nickname">
  {t('online.yourName')}
</NameField>
