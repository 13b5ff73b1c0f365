/** The service worker also answers from this cache; see `vite.config.ts`. */
const EARLIER_BUILDS = 'earlier-builds';
const MOST_EARLIER_FILES = 200;
const CHECK_EVERY_MS = 3_600_000;

/** The new worker deletes the old build's files, which a tab in mid-run may still want to load. */
async function keepPresentFiles(): Promise<void> {
  const kept = await caches.open(EARLIER_BUILDS);
  for (const name of await caches.keys()) {
    if (name === EARLIER_BUILDS || !name.endsWith(new URL('.', location.href).href)) continue;
    const cache = await caches.open(name);
    for (const request of await cache.keys()) {
      const response = request.url.includes('/assets/') && (await cache.match(request));
      if (response) await kept.put(request, response);
    }
  }
  for (const request of (await kept.keys()).slice(0, -MOST_EARLIER_FILES)) await kept.delete(request);
}

/** Makes the game work offline. `onNewVersion` is called once a reload would bring a newer build. */
export function keepUpToDate(onNewVersion: () => void): void {
  // Only secure pages have service workers, and the dev server builds none.
  if (!navigator.serviceWorker || import.meta.env.DEV) return;
  let controlled = navigator.serviceWorker.controller !== null;
  navigator.serviceWorker.addEventListener('controllerchange', () => {
    if (controlled) onNewVersion();
    controlled = true;
  });
  navigator.serviceWorker.register('sw.js').then((registration) => {
    // Tools that block service workers resolve with nothing.
    if (!registration) return;
    const letIn = (): void => {
      const { waiting, active } = registration;
      if (waiting && active) keepPresentFiles().finally(() => waiting.postMessage({ type: 'SKIP_WAITING' }));
    };
    const follow = (): void => registration.installing?.addEventListener('statechange', letIn);
    registration.addEventListener('updatefound', follow);
    follow();
    letIn();
    const check = (): unknown => document.hidden || registration.update().catch(() => {});
    document.addEventListener('visibilitychange', check);
    setInterval(check, CHECK_EVERY_MS);
  }, console.warn);
}
