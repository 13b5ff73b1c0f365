import type { Context } from '../../canvas/cached-canvas.ts';
import { Particles } from '../../engine/particles.ts';
import { createRandom, type Random } from '../../engine/random.ts';

const COLOURS = ['#ffffff', '#fff3d1', '#ffd23f', '#a8565a'];
export const SAND_KINDS: readonly number[] = [0, 1, 1, 2, 3];
const STEP = 1 / 60;
/** Sand that has been out of sight catches up by no more than this, which is enough to fill any wind. */
const CATCH_UP_SECONDS = 2;
/** A grain's streak is where it was at these times ago. */
const STREAK = [0, 0.008, 0.016, 0.024];

/** Adds grains and pushes them, for one step. */
type Wind = (grains: Particles, seconds: number, random: Random) => void;

/** Grains in a wind, in art pixels. One serves every piece of a kind. */
export class Sand {
  #grains = new Particles(120);
  #random = createRandom(1);
  #wind: Wind;
  #drag: number;
  #time = -Infinity;

  constructor(wind: Wind, drag = 0) {
    this.#wind = wind;
    this.#drag = drag;
  }

  paint(context: Context, time: number): void {
    const grains = this.#grains;
    for (this.#time = Math.max(this.#time, time - CATCH_UP_SECONDS); this.#time < time; this.#time += STEP) {
      this.#wind(grains, STEP, this.#random);
      grains.update(STEP, 0, this.#drag);
    }
    const { x, y, vx, vy, kind, count } = grains;
    for (let i = 0; i < count; i++) {
      context.fillStyle = COLOURS[kind[i]];
      context.globalAlpha = grains.opacity(i);
      for (const ago of STREAK)
        context.fillRect(Math.round(x[i] - vx[i] * ago), Math.round(y[i] - vy[i] * ago), 1, 1);
    }
  }
}
