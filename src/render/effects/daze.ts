import { type Display, Layer } from '../../canvas/display.ts';
import type { Point } from '../../engine/math.ts';
import { orbitPosition } from '../../engine/orbit.ts';
import { DEPTH, type Sheet } from '../art.ts';
import { ART_PIXEL } from '../view.ts';

const STARS = 3;
const SECONDS = 3.5;
const SHRINK_SECONDS = 0.25;

/** Stars that circle a bird which has come to rest after a crash. */
export class Daze {
  #stars: Layer[];
  #age = 0;

  constructor(display: Display, sheet: Sheet) {
    this.#stars = Array.from({ length: STARS }, () => new Layer(display, DEPTH.effects, ART_PIXEL));
    for (const layer of this.#stars) sheet.picture('star', 0, layer);
  }

  /** Returns whether the stars are still out. */
  draw(bird: Point | undefined, seconds: number): boolean {
    if (!bird && !this.#age) return false;
    this.#age = bird ? this.#age + seconds : 0;
    const size = Math.min(1, this.#age / SHRINK_SECONDS, (SECONDS - this.#age) / SHRINK_SECONDS);
    for (const [index, layer] of this.#stars.entries()) {
      const { x, y } = orbitPosition(
        { radius: 19, squash: 0.3, period: 1.1, phase: index / STARS },
        this.#age,
      );
      if (bird && size > 0) layer.centre(bird.x + x, bird.y - 26 + y, `scale(${size})`);
      else layer.hide();
    }
    return bird !== undefined && this.#age < SECONDS;
  }
}
