/** The round buttons of the Journey's map. */

import type { Colour } from './palette.ts';
import { Picture } from './picture.ts';

const RADIUS = 10;

function stop(rim: Colour, face: Colour, side: Colour): Picture {
  return new Picture(2 * RADIUS, 2 * RADIUS)
    .disc(RADIUS, RADIUS, RADIUS, (dx, dy) => {
      if (Math.hypot(dx, dy + 2.5) > RADIUS) return side;
      return Math.hypot(dx, dy - 1.2) > RADIUS ? rim : face;
    })
    .outlined();
}

export function stops(): Record<string, Picture> {
  return {
    stop: stop('w', 'c', 'T'),
    'stop-next': stop('w', 'y', 'o'),
    'stop-bonus': stop('w', 'x', 'Y'),
    'stop-locked': stop('S', 'u', 'U'),
  };
}
