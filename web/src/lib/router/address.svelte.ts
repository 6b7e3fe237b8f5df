import { router } from './router.svelte';

/** Safari throws once the address has been replaced 100 times in ten seconds, which a held key can do. */
const MIN_INTERVAL_MS = 150;

/** Keeps the address at that link for as long as the calling component lives. */
export function keepAddress(link: () => string): void {
  let notedAt = -Infinity;
  let noted = location.hash;
  $effect(() => {
    const wanted = link();
    const note = () => {
      // Otherwise the address is already the next screen's.
      if (location.hash !== noted) return;
      router.note(wanted);
      noted = location.hash;
      notedAt = performance.now();
    };
    const wait = notedAt + MIN_INTERVAL_MS - performance.now();
    if (wait <= 0) return note();
    const timer = setTimeout(note, wait);
    return () => clearTimeout(timer);
  });
}
