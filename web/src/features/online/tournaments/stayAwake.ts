/** Keeps the screen from going dark, until the returned function is called. Only HTTPS and localhost allow it. */
export function stayAwake(): () => void {
  let lock: Promise<WakeLockSentinel | null> | undefined;
  // The browser lets go whenever the page is hidden.
  const take = () => {
    if (!document.hidden && 'wakeLock' in navigator) lock = navigator.wakeLock.request('screen').catch(() => null);
  };
  take();
  document.addEventListener('visibilitychange', take);
  return () => {
    document.removeEventListener('visibilitychange', take);
    void lock?.then((held) => held?.release());
  };
}
