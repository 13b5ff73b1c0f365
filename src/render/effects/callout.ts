import { type Display, Mover } from '../../canvas/display.ts';
import { outCubic } from '../../engine/easing.ts';
import { type Point, progress } from '../../engine/math.ts';
import { DEPTH } from '../art.ts';

const SECONDS = 0.9;
const RISE = 14;
/** From the bird to the end of the words' last line: behind it, where they hide no gap. */
const OFFSET = { x: -4, y: -26 };

/** A word or two that rises behind the bird. A new one takes the place of the last. */
export class Callout {
  #mover: Mover;
  #at?: Point;
  #age = 0;

  constructor(display: Display) {
    this.#mover = new Mover(display, document.createElement('p'), DEPTH.score);
    this.#mover.element.className = 'outlined callout';
  }

  say(text: string, bird: Point): void {
    this.#mover.element.textContent = text;
    this.#at = { x: bird.x + OFFSET.x, y: bird.y + OFFSET.y };
    this.#age = 0;
  }

  clear(): void {
    this.#age = SECONDS;
  }

  /** Returns whether it still shows. */
  draw(seconds: number): boolean {
    this.#age += seconds;
    if (!this.#at || this.#age >= SECONDS) {
      this.#mover.hide();
      return false;
    }
    this.#mover.place(
      this.#at.x,
      this.#at.y - RISE * outCubic(progress(this.#age, 0, SECONDS)),
      'translate(-100%,-100%)',
    );
    return true;
  }
}
