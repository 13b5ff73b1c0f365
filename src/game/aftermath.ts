import { lerp, progress } from '../engine/math.ts';
import { BIRD_RADIUS, GROUND_Y, TICKS_PER_SECOND } from './rules.ts';
import { fallFaster } from './run.ts';

export interface Position {
  distance: number;
  y: number;
}

export const RESTING_Y: number = GROUND_Y - BIRD_RADIUS;
export const SETTLING_TICKS: number = 3 * TICKS_PER_SECOND;
const KNOCK_UP = -110;
const KNOCK_BACK = 0.4;
const TICKS_TO_LEAVE_PIPE = 40;

/** How a bird moves once its run is over. It decides nothing. */
export class Aftermath {
  ticks = 0;
  #velocity = KNOCK_UP;

  /** After a crash: a knock back, and a drop to the ground. */
  tumble(position: Position): void {
    this.ticks++;
    if (position.y >= RESTING_Y && this.#velocity >= 0) return;
    this.#velocity = fallFaster(this.#velocity);
    position.y = Math.min(RESTING_Y, position.y + this.#velocity / TICKS_PER_SECOND);
    position.distance -= KNOCK_BACK;
  }

  /** Past a finish line: a slowing glide down to land. */
  glide(position: Position): void {
    this.ticks++;
    position.distance += 1 - progress(this.ticks, 0, 2 * TICKS_PER_SECOND);
    position.y = lerp(
      position.y,
      RESTING_Y,
      0.025 * progress(this.ticks, TICKS_TO_LEAVE_PIPE, TICKS_PER_SECOND),
    );
  }
}
