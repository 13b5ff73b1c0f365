/** Small abilities of the device, each of which it may lack. */

import { usesTouch } from './browser.ts';
import { optional, optionalAsync } from './optional.ts';

const AWAKE_MS = 30_000;

/** Desktop Chromium has the call but no motor. Firefox on Android has both, and never vibrates. */
export function canBuzz(): boolean {
  return !!optional(() => navigator.vibrate) && usesTouch() && !navigator.userAgent.includes('Firefox/');
}

export function buzz(ms: number): void {
  optional(() => navigator.vibrate(ms));
}

/** Asks the browser never to evict this site's storage. Some put the question to the player. */
export function askToPersist(): void {
  optionalAsync(() => navigator.storage.persist());
}

interface KeyboardLayout {
  keyboard: { getLayoutMap(): Promise<Map<string, string>> };
}

/** What is printed on each key, by its code. Only Chromium tells. */
export async function keyboardLayout(): Promise<Record<string, string>> {
  const layout = await optionalAsync(() => (navigator as unknown as KeyboardLayout).keyboard.getLayoutMap());
  return Object.fromEntries(layout ?? []);
}

/** Returns a function that keeps the screen on for the next half minute, as a touch would. */
export function screenWaker(): () => void {
  let lock: Promise<WakeLockSentinel | undefined> | undefined;
  let timer: ReturnType<typeof setTimeout>;
  const release = (): void => {
    lock?.then((held) => held?.release());
    lock = undefined;
  };
  // The browser takes the lock back from a hidden page.
  document.addEventListener('visibilitychange', release);
  return () => {
    lock ??= optionalAsync(() => navigator.wakeLock.request('screen'));
    clearTimeout(timer);
    timer = setTimeout(release, AWAKE_MS);
  };
}
