/** Drops the flaps that come after a flight has ended. `game/input/press-timing.ts` decides which. */

import type { TimedPress } from '../../game/input/press-timing.ts';
import { LateFlaps } from '../../game/input/press-timing.ts';
import type { Shell } from '../shell.ts';
import type { Handler, Signal } from './input.ts';

function aimOf({ intent, control }: Signal): TimedPress['aim'] {
  if (intent === 'escape' || intent === 'back') return 'leave';
  if (intent) return intent === 'press' ? 'main' : 'other';
  return control ? (control.matches('[data-main]') ? 'main' : 'button') : 'nothing';
}

export function lateFlaps({ services: { page, store }, router }: Shell): Handler {
  const timing = new LateFlaps();
  return {
    down(signal) {
      const { source, intent, control, timeStamp: time, pointer: spot } = signal;
      const { scanning, speed } = store.settings;
      const scene = router.active;
      if (!scene?.stance?.())
        return timing.ignores(
          { source, time, aim: aimOf(signal), spot },
          { shownAt: page.shownAt, takesRetry: !!scene?.takesLateFlaps?.(), speed },
        );
      if (intent === 'press' || (scanning && !intent)) timing.flapped(source, time, spot);
      else if (intent || control) timing.askedToStop();
      return false;
    },
  };
}
