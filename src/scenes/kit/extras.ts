import { DatabaseShelf } from '../../platform/database-shelf.ts';
import { listenToGamepads, type PadAction } from '../../platform/gamepads.ts';
import { fetchSounds } from '../../platform/sound-file.ts';
import { keepUpToDate } from '../../platform/updates.ts';
import { Effects } from '../../render/effects/effects.ts';
import { adjustFocused, moveFocus, workFocused } from '../../ui/focus.ts';
import { cue } from './cues.ts';
import { followAddress } from './follow-address.ts';
import { scanWithOneSwitch } from './scanning.ts';
import type { Services } from './services.ts';

function obeyGamepad({ scenes, loop, sound }: Services, action: PadAction, pad: number): void {
  const scene = scenes.active;
  const press = (): void => scene?.press?.({ timeStamp: performance.now(), pad });
  sound?.wake();
  if (action === 'pause') scene?.pause?.();
  else if (action === 'back') scene?.back?.();
  else if (scene?.isLive?.()) action === 'press' && press();
  else if (action === 'press') workFocused() || press();
  else if (action === 'up' || action === 'down') moveFocus(action === 'up' ? -1 : 1);
  else if (!adjustFocused(action === 'left' ? -1 : 1)) moveFocus(action === 'left' ? -1 : 1);
  loop.start();
}

/** Reloads into a new version only where that costs the player nothing. */
function updateBetweenRuns({ scenes, loop, store }: Services): void {
  let waiting = false;
  const reloadIfSafe = (): boolean => {
    const isSafe =
      scenes.active && (scenes.name === 'menu' || (scenes.name === 'game-over' && document.hidden));
    if (waiting && isSafe && store.keeping) {
      waiting = false;
      // A read ends only after the writes before it.
      store.refresh().then(() => location.reload());
    }
    return false;
  };
  loop.add(reloadIfSafe);
  document.addEventListener('visibilitychange', reloadIfSafe);
  keepUpToDate(() => {
    waiting = true;
    reloadIfSafe();
  });
}

/** Some browsers ask the player, so wait for a result worth keeping and a moment between runs. */
function protectProgress({ scenes, loop, store }: Services): void {
  let asked = false;
  loop.add(() => {
    if (asked || scenes.name !== 'game-over') return false;
    const { bests, days, courses } = store.save;
    asked = Object.values(bests).some(Boolean) || Object.keys({ ...days, ...courses }).length > 0;
    if (asked) navigator.storage?.persist();
    return false;
  });
}

async function loadSound(services: Services): Promise<void> {
  const { loader, store } = services;
  const code = loader.loadCode('the sound player', () => import('../../platform/sound.ts'));
  services.sound = await loader.load('the sounds', async () => {
    const [{ Sound, decodeSounds }, dataUrl] = await Promise.all([code, fetchSounds()]);
    return new Sound(await decodeSounds(dataUrl), () => store.save.settings);
  });
}

export async function addExtras(services: Services): Promise<void> {
  const { store, page, world, scenes } = services;
  loadSound(services);
  store.attach(new DatabaseShelf((message) => page.alert(message)));
  await store.refresh();
  services.effects = new Effects(world);
  services.cue = (racer, events) => cue(services, racer, events);
  if (!scenes.name || location.hash) followAddress(services);
  addEventListener('hashchange', () => followAddress(services));
  scanWithOneSwitch(services);
  listenToGamepads((action, pad) => obeyGamepad(services, action, pad));
  updateBetweenRuns(services);
  protectProgress(services);
}
