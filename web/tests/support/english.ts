import { loadLanguage } from '../../src/lib/messages/messages.svelte';

await loadLanguage('en');
