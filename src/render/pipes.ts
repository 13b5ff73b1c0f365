import type { Context } from '../canvas/cached-canvas.ts';
import { clipped, polygonPath } from '../canvas/clipping.ts';
import { isolated, tinted } from '../canvas/compositing.ts';
import { type Display, Layer } from '../canvas/display.ts';
import {
  BIRD_X,
  GAP_HALF_HEIGHT,
  GROUND_Y,
  HIGHEST_GAP,
  LOWEST_GAP,
  PIPE_HALF_WIDTH,
  PIPE_OUTLINE,
  PIPE_SPACING,
} from '../game/rules/constants.ts';
import { type Course, gapHalf, gapY } from '../game/rules/course.ts';
import { gateDistance, nearestGate } from '../game/rules/gates.ts';
import { DEPTH, type Sheet, type SpriteName } from './art.ts';
import { ART_PIXEL, inArtPixels } from './view.ts';

const HALF_WIDTH = PIPE_HALF_WIDTH / ART_PIXEL;
/** For the shake to reveal, and for a stage's gaps, which may lie higher and lower than the classic's. */
const SLACK = 48;
const BELOW_MIDDLE = inArtPixels(GROUND_Y - HIGHEST_GAP + SLACK);

/** About the gap's middle, and clipped to the very outline that the rules test. `half` is in world pixels. */
export function paintPair(
  context: Context,
  sheet: Sheet,
  sprite: SpriteName = 'pipe',
  half: number = GAP_HALF_HEIGHT,
): void {
  const outline = polygonPath(PIPE_OUTLINE.map(({ x, y }) => ({ x: x / ART_PIXEL, y: y / ART_PIXEL })));
  for (const flip of [1, -1]) {
    isolated(context, () => {
      context.scale(1, flip);
      context.translate(0, (half - GAP_HALF_HEIGHT) / ART_PIXEL);
      clipped(context, outline, () =>
        sheet.drawDownTo(context, sprite, -HALF_WIDTH, GAP_HALF_HEIGHT / ART_PIXEL, context.canvas.height),
      );
    });
  }
}

/** One layer for each pair in view. A pair that leaves on the left comes back on the right. */
export class Pipes {
  #display: Display;
  #sheet: Sheet;
  #layers: Layer[] = [];

  constructor(display: Display, sheet: Sheet) {
    this.#display = display;
    this.#sheet = sheet;
  }

  /** `camera` is the distance along the course that is drawn at `BIRD_X`; `flown` sets moving pipes. */
  draw(course: Course | undefined, camera: number, flown: number, light: string, sprite?: SpriteName): void {
    const { left, top, width } = this.#display.view;
    const layers = this.#layers;
    const wanted = Math.ceil(width / PIPE_SPACING) + 2;
    while (layers.length < wanted) layers.push(new Layer(this.#display, DEPTH.pipes, ART_PIXEL));
    while (layers.length > wanted) layers.pop()?.remove();
    const above = inArtPixels(LOWEST_GAP - top + SLACK);
    const first = nearestGate(camera + left - BIRD_X);
    for (let gate = first; gate < first + layers.length; gate++) {
      const layer = layers[gate % layers.length];
      const x = BIRD_X + gateDistance(gate) - camera - PIPE_HALF_WIDTH;
      if (!course || gate >= course.gates || x > left + width) {
        layer.hide();
        continue;
      }
      const half = Math.floor(gapHalf(course, gate));
      // Both lips must fall on whole pixels, even if the middle then does not.
      const middle = above + ((half / ART_PIXEL) % 1);
      layer.paint(light + sprite + half, 2 * HALF_WIDTH, above + BELOW_MIDDLE, (context) => {
        context.translate(HALF_WIDTH, middle);
        tinted(context, light, () => paintPair(context, this.#sheet, sprite, half));
      });
      layer.place(x, gapY(course, gate, flown) - middle * ART_PIXEL);
    }
  }
}
