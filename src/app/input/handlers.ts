/** What stands between a signal and the scene, in the order in which each gets its say. */

import { listenToGamepads } from '../../platform/gamepads.ts';
import type { Services } from '../../scenes/services.ts';
import type { Shell } from '../shell.ts';
import { doublePresses } from './double-presses.ts';
import { manyFingers } from './fingers.ts';
import type { Handler } from './input.ts';
import { lateFlaps } from './late-flaps.ts';
import { scanning } from './scanning.ts';
import { slidersUnderFingers } from './sliders.ts';
import { steering } from './steering.ts';

export function createInputHandlers(
  shell: Shell,
  services: () => Services,
  gestures: Handler,
  newDay: Handler,
): Handler[] {
  const {
    input,
    services: { sound },
  } = shell;
  const wakeSound: Handler = {
    down() {
      sound()?.wake();
      return false;
    },
    pointerup: () => sound()?.wake(),
  };

  listenToGamepads((intent, seat) => {
    // The system counts touches and keys as signs of life, but not a gamepad.
    services().keepAwake();
    input.send({ source: `pad ${seat}`, seat, intent, timeStamp: performance.now() });
  });
  return [
    wakeSound,
    gestures,
    newDay,
    doublePresses(shell),
    lateFlaps(shell),
    scanning(shell, services),
    steering(shell),
    manyFingers(),
    slidersUnderFingers(),
  ];
}
