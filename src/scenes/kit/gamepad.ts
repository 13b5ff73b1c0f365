import type { PadAction } from '../../platform/gamepads.ts';
import { adjustFocused, moveFocus, workFocused } from '../../ui/focus.ts';
import type { Services } from './services.ts';

export function obeyGamepad({ scenes, loop, sound }: Services, action: PadAction, pad: number): void {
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
