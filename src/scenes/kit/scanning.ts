import { Timers } from '../../engine/timers.ts';
import { isOnControl, isTyping } from '../../platform/input.ts';
import { moveFocus, workFocused } from '../../ui/focus.ts';
import type { Services } from './services.ts';

const HOLD_MS = 3000;

/** For one switch: the focus walks from control to control by itself, and a press works the one it is on. */
export function scanWithOneSwitch({ store, scenes, loop, page, choose }: Services): void {
  const timers = new Timers();
  const isScanning = (): boolean => store.save.settings.scanning && !scenes.active?.isLive?.();
  let scannedScene: unknown;
  let heldSince = 0;
  let swallowing = false;

  /** Each new screen and each press gets a whole step before the focus moves on. */
  function restart(): void {
    timers.clear();
    timers.every(store.save.settings.scanMs / 1000, () => moveFocus(1));
  }

  function work(event: Event): void {
    event.preventDefault();
    event.stopImmediatePropagation();
    workFocused();
    restart();
  }

  function isSwitch(event: KeyboardEvent): boolean {
    const isPlain = !(event.ctrlKey || event.altKey || event.metaKey || isTyping(event));
    return isPlain && ['Space', 'Enter', ...store.save.settings.flapKeys].includes(event.code);
  }

  addEventListener(
    'keydown',
    (event) => {
      if (!isSwitch(event)) return;
      // Elsewhere a long hold is ordinary: it steers fireworks, or scrolls.
      if (!event.repeat)
        heldSince = scenes.name === 'menu' || scenes.name === 'game-over' ? event.timeStamp : 0;
      if (!isScanning()) return;
      swallowing = true;
      if (event.repeat) event.preventDefault();
      else work(event);
    },
    true,
  );
  addEventListener(
    'keyup',
    (event) => {
      if (!isSwitch(event)) return;
      if (swallowing) event.preventDefault();
      swallowing = false;
      if (heldSince && event.timeStamp - heldSince > HOLD_MS && !store.save.settings.scanning) {
        choose({ scanning: true });
        page.alert('One-switch scanning is on, because a key was held down. Settings can turn it off.');
        scenes.active?.pause?.();
      }
      heldSince = 0;
    },
    true,
  );
  // A switch that acts as a mouse button clicks wherever the pointer happens to rest.
  addEventListener(
    'pointerdown',
    (event) => {
      if (isScanning() && !isOnControl(event)) work(event);
    },
    true,
  );
  addEventListener(
    'mousedown',
    (event) => isScanning() && !isOnControl(event) && event.preventDefault(),
    true,
  );

  loop.add(({ seconds }) => {
    const scene = isScanning() && scenes.active;
    if (scene !== scannedScene) restart();
    scannedScene = scene;
    if (scene) timers.advance(seconds);
    return !!scene;
  });
}
