import type { Context } from '../canvas/cached-canvas.ts';
import { type Display, Layer } from '../canvas/display.ts';
import { DEPTH } from './art.ts';
import { css, type Daylight, mix } from './daylight.ts';
import { ART_PIXEL, inArtPixels } from './view.ts';

const BANDS = 10;
/** The cloud bank hides the sky below this. */
export const HORIZON_Y = 330;

export function paintSky(context: Context, { zenith, horizon, paintStars }: Daylight): void {
  const { width, height } = context.canvas;
  context.setLineDash([1, 1]);
  for (let band = 0; band < BANDS; band++) {
    const top = Math.round((band * height) / BANDS);
    context.fillStyle = context.strokeStyle = css(mix(zenith, horizon, band / (BANDS - 1)));
    context.fillRect(0, top, width, height);
    // Two dotted rows dither each band into the one above.
    context.stroke(new Path2D(`M0 ${top - 0.5}H${width}M1 ${top - 1.5}H${width}`));
  }
  paintStars?.(context);
}

/** The sky's colour and stars. */
export class Sky {
  #display: Display;
  #dome: Layer;

  constructor(display: Display) {
    this.#display = display;
    this.#dome = new Layer(display, DEPTH.sky, ART_PIXEL);
  }

  draw(daylight: Daylight): void {
    const { left, top, width } = this.#display.view;
    this.#dome.paint(daylight.key, inArtPixels(width), inArtPixels(HORIZON_Y + 20 - top), (context) =>
      paintSky(context, daylight),
    );
    this.#dome.place(left, top - this.#display.jolt);
  }
}
