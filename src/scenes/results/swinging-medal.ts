import type { CachedCanvas, Context } from '../../canvas/cached-canvas.ts';
import { circle, clipped } from '../../canvas/clipping.ts';
import { Bodies } from '../../engine/bodies.ts';
import { FixedStep } from '../../engine/fixed-step.ts';
import { lerp, progress } from '../../engine/math.ts';
import { pullSprings } from '../../engine/springs.ts';
import { INK, type Sheet } from '../../render/art.ts';

const WIDTH = 44;
const HEIGHT = 38;
const RIBBON_LENGTH = 24;
const RIBBON = { stiffness: 500, damping: 9 };
const SPRINGS = [{ a: 0, b: 1, length: RIBBON_LENGTH - 1 }];
const STEPS_PER_SECOND = 120;
export const SWING_SECONDS = 3.2;
const SHINE_SECONDS = [1, 1.5];

/** A medal that swings on its ribbon, and is crossed by a shine. */
export class SwingingMedal {
  #onto: CachedCanvas;
  #sheet: Sheet;
  #rank: number;
  #bodies = new Bodies(2);
  #steps = new FixedStep(STEPS_PER_SECOND, 0);
  #age = 0;

  constructor(onto: CachedCanvas, sheet: Sheet, rank: number) {
    this.#onto = onto;
    this.#sheet = sheet;
    this.#rank = rank;
    this.#bodies.add({ x: 0, y: 0, mass: Infinity });
    // As far out as the canvas has room for.
    this.#bodies.add({ x: 9, y: RIBBON_LENGTH - 3 });
  }

  /** `age` is the seconds since it was hung. */
  draw(age: number): void {
    const bodies = this.#bodies;
    this.#age = age;
    this.#steps.advanceTo(this.#age, () => {
      pullSprings(bodies, SPRINGS, RIBBON, 1 / STEPS_PER_SECOND);
      bodies.move(1 / STEPS_PER_SECOND, 700, 2.6);
    });
    this.#onto.paint(this.#age, WIDTH, HEIGHT, (context) =>
      this.#paint(context, Math.round(bodies.x[1]), Math.round(bodies.y[1])),
    );
  }

  #paint(context: Context, x: number, y: number): void {
    context.translate(WIDTH / 2, 0);
    for (let row = 0; row < y; row++) {
      for (const [colour, half] of [
        [INK, 5],
        ['#e8433f', 4],
        ['#fff3d1', 1],
      ] as const) {
        context.fillStyle = colour;
        context.fillRect(Math.round((x * row) / y) - half, row, 2 * half, 1);
      }
    }
    this.#sheet.draw(context, 'medal', x - 12, y - 12, this.#rank);
    const shine = Math.round(lerp(-24, 24, progress(this.#age, SHINE_SECONDS[0], SHINE_SECONDS[1])));
    clipped(context, circle(x, y, 11), () => {
      context.fillStyle = '#ffffffc0';
      for (let row = -12; row < 12; row++) context.fillRect(x + shine - (row >> 1) - 2, y + row, 5, 1);
    });
  }
}
