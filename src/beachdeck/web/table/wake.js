/** @file Keeps the screen on, where the browser allows it. */

/** @param {AbortSignal} signal Lets it sleep again. */
export function stayAwake(signal) {
  /** @type {WakeLockSentinel | undefined} */
  let lock;
  const ask = async () => {
    if (document.hidden) return;
    // There is none over plain HTTP, and a low battery refuses it.
    lock = await navigator.wakeLock?.request("screen").catch(() => undefined);
    if (signal.aborted) void lock?.release();
  };
  // A lock lapses whenever the page is hidden.
  document.addEventListener("visibilitychange", ask, { signal });
  signal.addEventListener("abort", () => lock?.release());
  void ask();
}
