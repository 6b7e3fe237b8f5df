import { createSubscriber } from 'svelte/reactivity';

const TICK_MS = 100;

const subscribe = createSubscriber((update) => {
  const timer = setInterval(update, TICK_MS);
  return () => clearInterval(timer);
});

/** The time. Whatever is drawn from it is drawn again as it passes. */
export function now(): number {
  subscribe();
  return Date.now();
}
