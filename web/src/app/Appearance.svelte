<!-- Hands the language, the theme and the choice of motion to the style sheets, and the page's colour to the browser's frame. -->
<script lang="ts">
  import { language, loadLanguage } from '../lib/messages/messages.svelte';
  import { preferences } from '../lib/preferences.svelte';

  const root = document.documentElement;

  // Before other effects, which may read the theme's colours.
  $effect.pre(() => {
    root.dataset.theme = preferences.theme;
    root.dataset.motion = preferences.reducedMotion ? 'reduced' : 'full';
    const colour = getComputedStyle(root).getPropertyValue('--page');
    document.querySelector('meta[name="theme-color"]')?.setAttribute('content', colour);
  });

  $effect.pre(() => {
    root.lang = language();
  });

  // Another tab, or an import, may have chosen another. If it can't be fetched, this one stays.
  $effect(() => {
    const chosen = preferences.values.language;
    if (chosen) loadLanguage(chosen).catch(() => {});
  });
</script>
