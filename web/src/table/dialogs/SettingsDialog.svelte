<script lang="ts">
  import LanguageChoice from '../../lib/messages/LanguageChoice.svelte';
  import { t } from '../../lib/messages/messages.svelte';
  import OfflineStatus from '../../lib/offline/OfflineStatus.svelte';
  import { playSound } from '../../lib/sound/sounds';
  import Dialog from '../../lib/widgets/Dialog.svelte';
  import Segmented from '../../lib/widgets/Segmented.svelte';
  import { preferences } from '../../lib/preferences.svelte';
  import Switch from '../../lib/widgets/Switch.svelte';

  const { onclose }: { onclose: () => void } = $props();
  const { values } = $derived(preferences);
  const systemReducesMotion = $derived(preferences.systemReducesMotion.current);

  const THEMES = ['system', 'light', 'dark'] as const;
  const themes = $derived(THEMES.map((value) => ({ value, label: t(`settings.theme.${value}`) })));

  function switchSound(sound: boolean) {
    preferences.change({ sound });
    playSound('place');
  }
</script>

<Dialog title={t('common.settings')} {onclose}>
  <LanguageChoice />
  <Segmented
    legend={t('settings.theme')}
    choices={themes}
    value={values.theme}
    onchange={(theme) => preferences.change({ theme })}
  />
  <Switch
    label={t('settings.plain')}
    meaning={t('settings.plainMeaning')}
    checked={values.plainPieces}
    onchange={(plainPieces) => preferences.change({ plainPieces })}
  />
  <Switch
    label={t('settings.sound')}
    meaning={t('settings.soundMeaning')}
    checked={values.sound}
    onchange={switchSound}
  />
  <Switch
    label={t('settings.lessMotion')}
    meaning={t(systemReducesMotion ? 'settings.lessMotionBySystem' : 'settings.lessMotionMeaning')}
    checked={preferences.reducedMotion}
    disabled={systemReducesMotion}
    onchange={(lessMotion) => preferences.change({ lessMotion })}
  />
  <Switch
    label={t('settings.coach')}
    meaning={t('settings.coachMeaning')}
    checked={values.coach}
    onchange={(coach) => preferences.change({ coach })}
  />
  <Switch
    label={t('settings.city3d')}
    meaning={t('settings.city3dMeaning')}
    checked={values.city3d}
    onchange={(city3d) => preferences.change({ city3d })}
  />
  <OfflineStatus />
  {#snippet actions()}
    <button class="button primary" onclick={onclose}>{t('common.done')}</button>
  {/snippet}
</Dialog>
