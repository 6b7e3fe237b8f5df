import { loadLanguage, withExtraWords } from '../../src/lib/messages/messages.svelte';

await withExtraWords(loadLanguage('en'));
