import { restoreFragment } from '../../platform/address.ts';
import { now } from '../../platform/browser.ts';
import { DatabaseShelf } from '../../platform/database-shelf.ts';
import { listenToGamepads } from '../../platform/gamepads.ts';
import { Effects } from '../../render/effects/effects.ts';
import { answerBackButton } from './back-button.ts';
import { cue } from './cues.ts';
import { ignoreSecondTaps } from './double-taps.ts';
import { followAddress } from './follow-address.ts';
import { obeyGamepad } from './gamepad.ts';
import { loadSound } from './load-sound.ts';
import { protectProgress } from './protect-progress.ts';
import { scanWithOneSwitch } from './scanning.ts';
import type { Services } from './services.ts';
import { updateBetweenRuns } from './updating.ts';

/** Plugs in what the first flap can do without, and shows the first scene if that waited for it. */
export async function addExtras(services: Services, isReturning: boolean): Promise<void> {
  const { store, page, world, scenes } = services;
  restoreFragment();
  // The first look at the time zone is slow, and must not fall on a crash.
  now();
  loadSound(services);
  store.attach(new DatabaseShelf((message) => page.alert(message)));
  await store.refresh();
  services.effects = new Effects(world);
  services.cue = (racer, events) => cue(services, racer, events);
  // A menu that was shown before the save or the address was read is shown afresh.
  if (!scenes.name || (scenes.active && scenes.name === 'menu' && (isReturning || location.hash)))
    followAddress(services);
  // A change that Back made, and that has since been undone, is no link to follow.
  addEventListener('hashchange', ({ newURL }) => newURL === location.href && followAddress(services));
  answerBackButton(services);
  ignoreSecondTaps(services);
  scanWithOneSwitch(services);
  listenToGamepads((action, pad) => obeyGamepad(services, action, pad));
  updateBetweenRuns(services);
  protectProgress(services);
}
