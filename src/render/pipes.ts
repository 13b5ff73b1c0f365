import type { Context } from '../canvas/cached-canvas.ts';
import { clipped, polygonPath } from '../canvas/clipping.ts';
import { tinted } from '../canvas/compositing.ts';
import { type Display, Layer } from '../canvas/display.ts';
import {
  BIRD_X,
  GROUND_Y,
  HIGHEST_GAP,
  LOWEST_GAP,
  PIPE_HALF_WIDTH,
  PIPE_SPACING,
} from '../game/rules/constants.ts';
import { type Course, gapY, pipesAt } from '../game/rules/course.ts';
import { gateDistance, nearestGate } from '../game/rules/gates.ts';
import type { Pipe } from '../game/rules/outline.ts';
import { pipeOutline } from '../game/rules/outline.ts';
import { DEPTH, type Sheet, type SpriteName } from './art.ts';
import { ART_PIXEL, inArtPixels } from './view.ts';

const HALF_WIDTH = PIPE_HALF_WIDTH / ART_PIXEL;
/** For the shake to reveal, and for a stage's gaps, which may lie higher and lower than the classic's. */
const SLACK = 48;
const BELOW_MIDDLE = inArtPixels(GROUND_Y - HIGHEST_GAP + SLACK);

/** About the gap's middle, and clipped to the very outlines that the rules test. */
export function paintPipes(
  context: Context,
  sheet: Sheet,
  pipes: readonly Pipe[],
  sprite: SpriteName = 'pipe',
): void {
  for (const pipe of pipes) {
    const outline = polygonPath(
      pipeOutline(pipe).map(({ x, y }) => ({ x: x / ART_PIXEL, y: y / ART_PIXEL })),
    );
    clipped(context, outline, () => {
      context.scale(1, pipe.side);
      sheet.drawDownTo(context, sprite, -HALF_WIDTH, pipe.edge / ART_PIXEL, context.canvas.height);
    });
  }
}

/** A gate's pipes, with each lip on a whole pixel of the world. */
export function drawnPipes(pipes: readonly Pipe[]): Pipe[] {
  return pipes.map((pipe) => ({ ...pipe, edge: Math.trunc(pipe.edge) }));
}

/** In art pixels, how far down to paint a gate so that its lips fall on whole ones, even if its middle then does not. */
export function lipOffset(pipes: readonly Pipe[]): number {
  return ((pipes[0]?.edge ?? 0) / ART_PIXEL) % 1;
}

/** One layer for each gate in view. A gate that leaves on the left comes back on the right. */
export class Pipes {
  #display: Display;
  #sheet: Sheet;
  #layers: Layer[] = [];

  constructor(display: Display, sheet: Sheet) {
    this.#display = display;
    this.#sheet = sheet;
  }

  /** `camera` is the distance along the course that is drawn at `BIRD_X`; `flown` sets moving pipes. */
  draw(
    course: Course | undefined,
    camera: number,
    flown: number,
    light: string,
    spriteAt?: (gate: number) => SpriteName,
  ): void {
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
      const pipes =
        course && gate < course.gates && x <= left + width ? drawnPipes(pipesAt(course, gate)) : [];
      if (!course || !pipes.length) {
        layer.hide();
        continue;
      }
      const sprite = spriteAt?.(gate);
      const key = pipes.reduce((text, { side, edge }) => `${text} ${side * edge}`, light + sprite);
      const middle = above + lipOffset(pipes);
      layer.paint(key, 2 * HALF_WIDTH, above + BELOW_MIDDLE, (context) => {
        context.translate(HALF_WIDTH, middle);
        tinted(context, light, () => paintPipes(context, this.#sheet, pipes, sprite));
      });
      layer.place(x, gapY(course, gate, flown) - middle * ART_PIXEL);
    }
  }
}
