import { Layer } from '../../canvas/display.ts';
import { wrap } from '../../engine/math.ts';
import { GROUND_Y, PIPE_SPACING, WORLD_WIDTH } from '../../game/rules/constants.ts';
import type { Course } from '../../game/rules/course.ts';
import { gateDistance } from '../../game/rules/gates.ts';
import { STAGES, stageNumberOf } from '../../game/stages/journey/index.ts';
import type { Terrain } from '../../game/stages/layout.ts';
import { isGiant, kindOf, type Piece } from '../../game/stages/pieces/index.ts';
import { landAlong } from '../../game/stages/sections.ts';
import type { Stage } from '../../game/stages/stage.ts';
import { DEPTH, type SpriteName } from '../art.ts';
import { paintStrip } from '../landscape.ts';
import { ART_PIXEL } from '../view.ts';
import type { World } from '../world.ts';
import { LANDMARKS } from './landmarks.ts';

/** Its share of the ground's speed, just in front of the nearest layer. */
const PACE = 0.5;
const HAZE = 0.32;
/** In world pixels: its foot is behind the ground. */
const SUNK = 4;
/** Off the Journey, each lap of this length has a landmark at its middle. */
const LAP = 24 * PIPE_SPACING;

/** It is in the middle of the world as the bird reaches the distance. */
type Sight = [sprite: SpriteName, distance: number];

function hidesBackdrop(piece: Piece, gate: number): boolean {
  const { forms, sea, span } = kindOf(piece);
  const isCover = isGiant(piece) || !!forms || !!sea || piece.kind === 'lantern';
  return isCover && gate >= piece.gate && gate < piece.gate + (span?.(piece) ?? 1);
}

/** Halfway through the longest run of gates in which nothing hides the backdrop, or else just past the finish. */
export function clearestPlace({ gates, pieces }: Pick<Stage, 'gates' | 'pieces'>): number {
  let [from, longest, middle] = [0, 0, gates.length];
  for (let gate = 0; gate < gates.length; gate++) {
    if (pieces.some((piece) => hidesBackdrop(piece, gate))) from = gate + 1;
    else if (gate - from >= longest) [longest, middle] = [gate - from, (from + gate) / 2];
  }
  return gateDistance(middle);
}

/** A stage of the Journey has its own. Any other course borrows those of the land that it is in, by turns. */
export function sightOn(course: Course, terrain: Terrain, lap: number): Sight {
  const number = stageNumberOf(course);
  if (number) return [LANDMARKS[STAGES[number - 1].id], clearestPlace(STAGES[number - 1].stage)];
  const distance = (lap + 0.5) * LAP;
  const land = landAlong(terrain, distance);
  const stages = STAGES.filter((stage) => stage.land === land);
  // A stage's seed changes with every edit in the Workshop.
  const first = course.stage && !course.date ? 0 : course.seed;
  return [LANDMARKS[stages[wrap(first + lap, stages.length)].id], distance];
}

/** The one thing in the backdrop that does not come round again. */
export class Landmark {
  #world: World;
  #layer: Layer;
  #next?: { course: Course; lap: number; sight: Sight };

  constructor(world: World) {
    this.#world = world;
    this.#layer = new Layer(world.display, DEPTH.backdrop, ART_PIXEL);
  }

  draw(): void {
    if (!this.#show()) this.#layer.hide();
  }

  #show(): boolean {
    const { race, scenery, gatesCamera, sheet, display, highContrast, reducedMotion } = this.#world;
    // With high contrast the backdrop is all but black, and one more shape in it would only distract.
    if (!race?.course.terrain || !scenery || gatesCamera === undefined || highContrast) return false;
    const { course } = race;
    const lap = Math.max(0, Math.floor(gatesCamera / LAP));
    if (this.#next?.course !== course || this.#next.lap !== lap)
      this.#next = { course, lap, sight: sightOn(course, race.course.terrain, lap) };
    const [sprite, distance] = this.#next.sight;
    const { width, height } = sheet.size(sprite);
    // Under reduced motion nothing slides past at a speed of its own.
    const x = (WORLD_WIDTH - width * ART_PIXEL) / 2 + (distance - gatesCamera) * (reducedMotion ? 1 : PACE);
    const { left, width: across } = display.view;
    if (x > left + across || x + width * ART_PIXEL < left) return false;
    const { key, far, night, horizon } = scenery.daylight;
    this.#layer.paint(sprite + key, width, height, (context) =>
      paintStrip(context, sheet, sprite, far, night, `rgba(${horizon},${HAZE})`),
    );
    this.#layer.place(x, GROUND_Y + SUNK - height * ART_PIXEL);
    return true;
  }
}
