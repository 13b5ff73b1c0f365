import { wrap } from '../engine/math.ts';
import type { Painter } from './cached-canvas.ts';
import { type Display, Layer } from './display.ts';

/** A repeating strip. It is one tile wider than the view and slides by less than a tile, so it has no seam. */
export class Scroller {
  readonly layer: Layer;
  #display: Display;
  #pixel: number;

  constructor(display: Display, depth: number, pixel: number) {
    this.#display = display;
    this.layer = new Layer(display, depth, pixel);
    this.#pixel = pixel;
  }

  /** `tileWidth` is in the strip's own pixels, and the other lengths are in world pixels. */
  draw(
    key: string,
    tileWidth: number,
    top: number,
    height: number,
    travelled: number,
    painter: Painter,
  ): void {
    const { left, width } = this.#display.view;
    this.layer.paint(
      key,
      Math.ceil(width / this.#pixel) + tileWidth + 1,
      Math.ceil(height / this.#pixel),
      painter,
    );
    this.layer.place(left - wrap(travelled + left, tileWidth * this.#pixel), top);
  }
}
