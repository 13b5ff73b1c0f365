/** The harmless parts of a giant's show. */

import { Bodies } from '../../../engine/bodies.ts';
import { cosine, sine } from '../../../engine/exact.ts';
import type { Point } from '../../../engine/math.ts';
import { orbitPosition } from '../../../engine/orbit.ts';
import { between, createRandom } from '../../../engine/random.ts';
import { GROUND_Y } from '../../rules/constants.ts';
import { TICK } from './giant.ts';
import type { ActorName, Put } from './recording.ts';

const CAPACITY = 80;
const GRAVITY = 520;
const POSES = 4;
const TICKS_A_POSE = 12;

/** Bits of one kind that are flung about, tumble, and are gone once under the ground. */
export class Debris {
  #bits = new Bodies(CAPACITY);
  #random = createRandom(1);
  #name: ActorName;

  constructor(name: ActorName) {
    this.#name = name;
  }

  /** They fly upward, within `spread` turns to either side. */
  fling({ x, y }: Point, count: number, speed: number, spread = 0.2): void {
    for (let bit = 0; bit < count; bit++) {
      const turns = between(this.#random, -spread, spread);
      const pace = between(this.#random, speed / 2, speed);
      const kind = Math.floor(this.#random() * POSES);
      this.#bits.add({ x, y, vx: sine(turns) * pace, vy: -cosine(turns) * pace, kind });
    }
  }

  play(tick: number, put: Put): void {
    const bits = this.#bits;
    bits.move(TICK, GRAVITY);
    for (let bit = bits.count - 1; bit >= 0; bit--) {
      if (bits.y[bit] > GROUND_Y + 20) bits.remove(bit);
      else
        put(this.#name, bits.x[bit], bits.y[bit], (bits.kind[bit] + Math.floor(tick / TICKS_A_POSE)) % POSES);
    }
  }
}

/** Stars that circle a beaten giant's head. */
export function putDizzyStars(put: Put, { x, y }: Point, tick: number): void {
  for (const phase of [0, 1 / 3, 2 / 3]) {
    const star = orbitPosition({ radius: 34, period: 110, phase, squash: 0.3 }, tick);
    put('dizzyStar', x + star.x, y + star.y);
  }
}

/** A cloud that swells and thins, for a short while after `age` 0. */
export function putPuff(put: Put, { x, y }: Point, age: number): void {
  if (age >= 0 && age < POSES * TICKS_A_POSE) put('puff', x, y, Math.floor(age / TICKS_A_POSE));
}
