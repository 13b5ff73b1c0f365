import { lerp, progress } from '../../engine/math.ts';
import { BIRD_RADIUS, GROUND_Y, TICKS_PER_SECOND } from '../rules/constants.ts';
import { fallFaster } from '../rules/run.ts';

export interface Position {
  distance: number;
  y: number;
}

export const RESTING_Y: number = GROUND_Y - BIRD_RADIUS;
/** Every bird has landed by then. */
export const SETTLING_TICKS: number = 2 * TICKS_PER_SECOND;
/** How long a crashed bird stays flat against what it hit. */
export const STUCK_TICKS = 14;
export const GLIDE_TICKS = 170;
const KNOCK_UP = -130;
const KNOCK_BACK = 0.25;
const TICKS_TO_LEAVE_PIPE = 40;

/** How a bird moves once its run is over. It is only for show. */
export class Aftermath {
  ticks = 0;
  landed = false;
  #velocity = KNOCK_UP;

  /** After a crash: a moment stuck, a knock back, and a drop to the ground. */
  tumble(position: Position): void {
    if (++this.ticks < STUCK_TICKS || this.landed) return;
    this.#velocity = fallFaster(this.#velocity);
    position.y = Math.min(RESTING_Y, position.y + this.#velocity / TICKS_PER_SECOND);
    position.distance -= KNOCK_BACK;
    this.landed = position.y === RESTING_Y;
  }

  /** Past a finish line: a slowing glide, which lands `GLIDE_TICKS / 2` further on. */
  glide(position: Position): void {
    position.distance += 1 - progress(++this.ticks, 0, GLIDE_TICKS);
    position.y = lerp(position.y, RESTING_Y, 0.08 * progress(this.ticks, TICKS_TO_LEAVE_PIPE, GLIDE_TICKS));
    this.landed = this.ticks >= GLIDE_TICKS;
  }
}
