import { restoreFragment } from '../../platform/address.ts';
import { now } from '../../platform/browser.ts';
import { DatabaseShelf } from '../../platform/database-shelf.ts';
import { listenToGamepads } from '../../platform/gamepads.ts';
import { hasStoredSave } from '../../platform/save-store.ts';
import { fetchSounds } from '../../platform/sound-file.ts';
import { Effects } from '../../render/effects/effects.ts';
import { answerBackButton } from './back-button.ts';
import { cue } from './cues.ts';
import { followAddress } from './follow-address.ts';
import { obeyGamepad } from './gamepad.ts';
import { scanWithOneSwitch } from './scanning.ts';
import type { Services } from './services.ts';
import { updateBetweenRuns } from './updating.ts';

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

/** Plugs in what the first flap can do without, and shows the first scene if that waited for it. */
export async function addExtras(services: Services): Promise<void> {
  const { store, page, world, scenes } = services;
  restoreFragment();
  // The first look at the time zone is slow, and must not fall on a crash.
  now();
  loadSound(services);
  store.attach(new DatabaseShelf((message) => page.alert(message)));
  const [isReturning] = await Promise.all([hasStoredSave(), store.refresh()]);
  services.effects = new Effects(world);
  services.cue = (racer, events) => cue(services, racer, events);
  // A menu that was shown before the save or the address was read is shown afresh.
  if (!scenes.name || (scenes.active && scenes.name === 'menu' && (isReturning || location.hash)))
    followAddress(services);
  addEventListener('hashchange', () => followAddress(services));
  answerBackButton(services);
  scanWithOneSwitch(services);
  listenToGamepads((action, pad) => obeyGamepad(services, action, pad));
  updateBetweenRuns(services);
  protectProgress(services);
}
