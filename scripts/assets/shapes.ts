/** Shapes that the pieces and the giants share. */

import { TURN, wrap } from '../../src/engine/math.ts';
import type { Colour } from './palette.ts';
import { Picture } from './picture.ts';

export function frames(count: number, draw: (share: number, frame: number) => Picture): Picture[] {
  return Array.from({ length: count }, (_, frame) => draw(frame / count, frame));
}

export function turnsTo(dx: number, dy: number): number {
  return Math.atan2(dy, dx) / TURN;
}

/** On a canvas of the size given. */
export function centred(picture: Picture, width: number, height: number = width): Picture {
  return new Picture(width, height).stamp(
    picture,
    (width - picture.width) >> 1,
    (height - picture.height) >> 1,
  );
}

export type Tones = [light: Colour, middle: Colour, dark: Colour];

/** Which of three tones a point of a ball has, when it is lit from the upper left. */
export function toneAt(dx: number, dy: number, radius: number): number {
  if (Math.hypot(dx + radius * 0.2, dy + radius * 0.25) > radius) return 2;
  return Math.hypot(dx + radius * 0.38, dy + radius * 0.42) < radius * 0.26 ? 0 : 1;
}

export function sphere(radius: number, tones: Tones): Picture {
  return new Picture(2 * radius, 2 * radius).disc(
    radius,
    radius,
    radius,
    (dx, dy) => tones[toneAt(dx, dy, radius)],
  );
}

/** Brass, with eight blunt teeth, turned by a share of one tooth. */
export function cogwheel(radius: number, share: number): Picture {
  return new Picture(2 * radius, 2 * radius)
    .disc(radius, radius, radius, (dx, dy) => {
      const reach = Math.hypot(dx, dy) / radius;
      const turns = turnsTo(dx, dy);
      if (reach > 0.72) return wrap(turns * 8 - share, 1) < 0.5 && 'T';
      if (reach < 0.2) return 'N';
      return reach > 0.35 && reach < 0.55 && wrap(turns * 8 - share, 1) > 0.6 ? 'n' : dx + dy < 0 ? 't' : 'T';
    })
    .outlined();
}
