<script lang="ts">
  import { COLOURS } from '../../core/types';
  import { t } from '../../lib/messages/messages.svelte';
  import Segmented from '../../lib/widgets/Segmented.svelte';
  import type { Settings } from '../../model/settings';

  const { value, onchange }: { value: Settings['colour']; onchange: (colour: Settings['colour']) => void } = $props();

  const choices = $derived([
    ...COLOURS.map((colour) => ({ value: colour, label: t('common.colour', { colour }) })),
    { value: 'random' as const, label: t('ruleSet.eitherColour') },
  ]);
</script>

<Segmented legend={t('ruleSet.yourColour')} note={t('ruleSet.darkFirst')} {choices} {value} {onchange} />
