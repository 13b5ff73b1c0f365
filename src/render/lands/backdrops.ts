import type { Context } from '../../canvas/cached-canvas.ts';
import { clipped } from '../../canvas/clipping.ts';
import { Layer } from '../../canvas/display.ts';
import { clamp, wrap } from '../../engine/math.ts';
import { randomAt } from '../../engine/random.ts';
import { rush } from '../../game/modes/rush.ts';
import { BIRD_X, GROUND_Y, PIPE_SPACING } from '../../game/rules/constants.ts';
import type { Course } from '../../game/rules/course.ts';
import { gateDistance } from '../../game/rules/gates.ts';
import { STAGES, stageNumberOf } from '../../game/stages/journey/index.ts';
import type { Terrain } from '../../game/stages/layout.ts';
import { landAlong, lastGateBy } from '../../game/stages/sections.ts';
import { DEPTH } from '../art.ts';
import { toArt } from '../effects/effect.ts';
import type { Scenery } from '../landscape.ts';
import { SLACK } from '../pieces/piece-renderer.ts';
import { ART_PIXEL, inArtPixels } from '../view.ts';
import type { World } from '../world.ts';
import { BORDER_REACH, crossing } from './crossing.ts';
import { IN_FLIGHT, STORM, stageScenery } from './scenery.ts';

/** In art pixels: past a border the old ground crumbles away over this length, in crumbs of this size. */
const FRINGE = 30;
const CRUMB = 2;

/** Chooses the scenery for each frame, and lays the ground where lands meet. It looks at the course again only as a gate goes by. */
export class Backdrops {
  #world: World;
  #ground: Layer;
  #course?: Course;
  /** Of a stage of the Journey, which has one scenery throughout. */
  #stage?: Scenery;
  /** The scenery at each gate in and near the view, from the `#first`. */
  #gates: Scenery[] = [];
  #first = 0;
  #isCrossing = false;

  constructor(world: World) {
    this.#world = world;
    this.#ground = new Layer(world.display, DEPTH.land, ART_PIXEL);
  }

  /** Undefined for a course that follows the town's hours. */
  sceneryOf(course?: Course): Scenery | undefined {
    if (course !== this.#course) {
      const number = course && stageNumberOf(course);
      this.#course = course;
      this.#stage = number ? stageScenery(STAGES[number - 1]) : undefined;
      this.#gates = [];
      this.#isCrossing = false;
    }
    if (!course?.terrain) return course?.mode === rush ? STORM : undefined;
    if (this.#stage) return this.#stage;
    const { camera, pan } = this.#world;
    this.#survey(course.terrain);
    return this.#isCrossing
      ? crossing((gate) => this.#sceneryAt(gate), camera + pan, this.#world)
      : this.#gates[0];
  }

  /** Each land's ground up to its border, over the world's one ground and in step with its pattern. */
  draw(): void {
    if (!this.#isCrossing) {
      this.#ground.hide();
      return;
    }
    const { display, camera, drift } = this.#world;
    const { top, height } = display.view;
    const left = toArt(gateDistance(this.#first));
    const phase = toArt(BIRD_X + drift);
    this.#ground.paint(
      this.#gates,
      inArtPixels(this.#gates.length * PIPE_SPACING),
      inArtPixels(top + height + SLACK - GROUND_Y),
      (context) => this.#paintGrounds(context, left, phase),
    );
    this.#ground.place(BIRD_X + left * ART_PIXEL - camera, GROUND_Y);
  }

  #sceneryAt(gate: number): Scenery {
    return this.#gates[clamp(gate - this.#first, 0, this.#gates.length - 1)];
  }

  #survey(terrain: Terrain): void {
    const { camera, display } = this.#world;
    const first = lastGateBy(camera - BIRD_X + display.view.left) - BORDER_REACH;
    const length = Math.ceil(display.view.width / PIPE_SPACING) + 2 * BORDER_REACH;
    if (first === this.#first && length === this.#gates.length) return;
    this.#first = first;
    this.#gates = Array.from(
      { length },
      (_, gate) => IN_FLIGHT[landAlong(terrain, gateDistance(first + gate))],
    );
    this.#isCrossing = new Set(this.#gates).size > 1;
  }

  #paintGrounds(context: Context, left: number, phase: number): void {
    const { sheet } = this.#world;
    const { width, height } = context.canvas;
    context.translate(-left, 0);
    for (const [index, { ground }] of this.#gates.entries()) {
      if (ground === this.#gates[index - 1]?.ground) continue;
      const border = toArt(gateDistance(this.#first + index));
      const region = new Path2D(`M${border + FRINGE} 0h${width}v${height}h${-width}z`);
      for (let x = 0; x < FRINGE; x += CRUMB)
        for (let y = 0; y < height; y += CRUMB)
          if (randomAt(x, y) < x / FRINGE) region.rect(border + x, y, CRUMB, CRUMB);
      const tile = sheet.size(ground).width;
      clipped(context, region, () => {
        for (let x = border - wrap(border + phase, tile); x < left + width; x += tile)
          sheet.drawDownTo(context, ground, x, 0, height);
      });
    }
  }
}
