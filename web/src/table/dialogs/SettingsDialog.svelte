<script lang="ts">
  import LanguageChoice from '../../lib/messages/LanguageChoice.svelte';
  import OfflineStatus from '../../lib/offline/OfflineStatus.svelte';
  import { playSound } from '../../lib/sound/sounds';
  import Dialog from '../../lib/widgets/Dialog.svelte';
  import Segmented from '../../lib/widgets/Segmented.svelte';
  import { preferences } from '../../lib/preferences.svelte';
  import Switch from '../../lib/widgets/Switch.svelte';

  const { onclose }: { onclose: () => void } = $props();
  const { values } = $derived(preferences);
  const systemReducesMotion = $derived(preferences.systemReducesMotion.current);

  const THEMES = [
    { value: 'system', label: 'System' },
    { value: 'light', label: 'Light' },
    { value: 'dark', label: 'Dark' },
  ] as const;

  function switchSound(sound: boolean) {
    preferences.change({ sound });
    playSound('place');
  }
</script>

<Dialog title="Settings" {onclose}>
  <LanguageChoice />
  <Segmented legend="Theme" choices={THEMES} value={values.theme} onchange={(theme) => preferences.change({ theme })} />
  <Switch label="Sound" meaning="Quiet knocks on wood." checked={values.sound} onchange={switchSound} />
  <Switch
    label="Reduce motion"
    meaning={systemReducesMotion ? 'Your system asks for this.' : 'Nothing slides, drops or fades.'}
    checked={preferences.reducedMotion}
    disabled={systemReducesMotion}
    onchange={(lessMotion) => preferences.change({ lessMotion })}
  />
  <Switch
    label="Coach"
    meaning="Marks buildings that can be captured next move."
    checked={values.coach}
    onchange={(coach) => preferences.change({ coach })}
  />
  <Switch
    label="City in 3D"
    meaning="Play on a wooden model."
    checked={values.city3d}
    onchange={(city3d) => preferences.change({ city3d })}
  />
  <OfflineStatus />
  {#snippet actions()}
    <button class="button primary" onclick={onclose}>Done</button>
  {/snippet}
</Dialog>
