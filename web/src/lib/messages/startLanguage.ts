import { bestLanguage, LANGUAGES } from './languages';
import { loadLanguage } from './messages.svelte';

/** Loads the chosen language, or else the browser's. Offline, it may never have been fetched: then any will do. */
export async function startLanguage(): Promise<void> {
  const wanted = bestLanguage([document.documentElement.dataset.language ?? '', ...navigator.languages]);
  const others = LANGUAGES.filter((language) => language !== wanted);
  await others.reduce((tried, other) => tried.catch(() => loadLanguage(other)), loadLanguage(wanted));
}
