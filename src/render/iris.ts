import { circle, clipped } from '../canvas/clipping.ts';
import { fillAll } from '../canvas/compositing.ts';
import { type Display, Layer } from '../canvas/display.ts';
import { DEPTH, INK } from './art.ts';
import { ART_PIXEL, inArtPixels } from './view.ts';

/** A round opening that shrinks to nothing as `cover` goes from 0 to 1. */
export class Iris {
  #display: Display;
  #layer: Layer;

  constructor(display: Display) {
    this.#display = display;
    this.#layer = new Layer(display, DEPTH.iris, ART_PIXEL);
  }

  draw(cover: number): void {
    if (!cover) {
      this.#layer.hide();
      return;
    }
    const { view } = this.#display;
    const width = inArtPixels(view.width);
    const height = inArtPixels(view.height);
    this.#layer.paint(cover, width, height, (context) => {
      fillAll(context, 'source-over', INK);
      const opening = circle(width / 2, height / 2, ((1 - cover) * Math.hypot(width, height)) / 2);
      clipped(context, opening, () => fillAll(context, 'destination-out', INK));
    });
    this.#layer.place(view.left, view.top - this.#display.jolt);
  }
}
