/**
 * The finale's film, in art pixels. The player's bird picks up a friend in each land, and at home all six
 * pile into a nest that was made for one.
 */

import type { Context } from '../../canvas/cached-canvas.ts';
import { clipped } from '../../canvas/clipping.ts';
import { Layer } from '../../canvas/display.ts';
import { inOutQuad } from '../../engine/easing.ts';
import { lerp, progress } from '../../engine/math.ts';
import { GROUND_Y } from '../../game/rules/constants.ts';
import { LANDS } from '../../game/stages/stage.ts';
import { birdSprite, DEPTH } from '../../render/art.ts';
import { WING_LEVEL, WING_UP, waitingPose } from '../../render/bird-pose.ts';
import { moodFrame } from '../../render/effects/moods.ts';
import { SCENERY } from '../../render/lands/scenery.ts';
import { paintLand } from '../../render/lands/vignette.ts';
import { ART_PIXEL, inArtPixels } from '../../render/view.ts';
import type { World } from '../../render/world.ts';
import { paintNest } from './nest.ts';
import { HATCHLINGS } from './progress.ts';

const FLIGHT_SECONDS = 9;
const DROP_SECONDS = 0.45;
const WOBBLE_SECONDS = 3;
/** When each bird comes down on the pile. The last to hatch is at home already, and the player's comes last. */
export const LANDINGS: number[] = HATCHLINGS.map((_, index) => FLIGHT_SECONDS + index * DROP_SECONDS);
export const HOME_SECONDS: number = Math.max(...LANDINGS);
export const FILM_SECONDS: number = HOME_SECONDS + WOBBLE_SECONDS;

const LAND_WIDTH = 190;
const ALTITUDE = 100;
const HALF_GAP = 32;
const BIRD_HEIGHT = 14;
const LAST_LAND = LANDS.length - 1;

interface Frame {
  width: number;
  groundY: number;
}

/** Where a land begins. The first and the last each fill the window. */
function borderOf(land: number, width: number): number {
  return land && (width >> 1) + land * LAND_WIDTH;
}

/** From the first frame to the last, in which the last gate has just left the window. */
function tripOf(width: number): number {
  return borderOf(LAST_LAND, width) + 16;
}

function paintLands(context: Context, { sheet, highContrast }: World, { width, groundY }: Frame): void {
  const { height } = context.canvas;
  for (const [index, land] of LANDS.entries()) {
    context.setTransform(1, 0, 0, 1, borderOf(index, width), 0);
    paintLand(context, sheet, land, width + LAND_WIDTH, height, { groundY, highContrast });
    // A gate stands on each border.
    for (const side of index ? [1, -1] : []) {
      context.setTransform(1, 0, 0, side, borderOf(index, width), groundY - ALTITUDE);
      const gate = new Path2D(`M-13 0h26V${side > 0 ? ALTITUDE : groundY}h-26`);
      clipped(context, gate, () => sheet.drawDownTo(context, SCENERY[land].pipe, -13, HALF_GAP, groundY));
    }
  }
}

function paintFlock(
  context: Context,
  { sheet }: World,
  frame: Frame,
  looks: number[],
  seconds: number,
  flown: number,
): void {
  const { width, groundY } = frame;
  const middle = width >> 1;
  const nestY = groundY - 4;
  const homeX = middle + tripOf(width) - flown;
  const nestX = (land: number): number => middle + (land + 0.55) * LAND_WIDTH - flown;
  const wobble = (1 - progress(seconds, HOME_SECONDS, FILM_SECONDS)) * Math.sin(seconds * 7);

  /** The player's bird has rank 0, and leads. */
  const paintBird = (rank: number): void => {
    const level = looks.length - 1 - rank;
    const landing = LANDINGS[level - 1];
    const joined = rank ? inOutQuad(progress(nestX(rank - 1), middle + 60, middle - 40)) : 1;
    const landed = level ? progress(seconds, landing - DROP_SECONDS, landing) : 1;
    const { wing, bob } = waitingPose(seconds + rank * 0.14);
    const flyingX = lerp(nestX(rank - 1), middle + 40 - rank * 20, joined);
    const flyingY = lerp(nestY - 8, groundY - ALTITUDE + bob / 2 + (rank % 2 ? 8 : -8), joined);
    const x = lerp(flyingX, homeX + (wobble * level ** 2) / 4, landed);
    const y = lerp(flyingY, nestY - 8 - level * BIRD_HEIGHT, landed ** 2);
    // Whoever is underneath has doubts, until the pile stands.
    const isSquashed = seconds > LANDINGS[level] && seconds < HOME_SECONDS + WOBBLE_SECONDS / 3;
    const face = isSquashed ? moodFrame('panic', wing) : moodFrame('happy', rank ? WING_LEVEL : WING_UP);
    if (landed < 1)
      sheet.drawCentred(context, birdSprite(sheet, looks[rank]), x, y, joined ? wing : WING_LEVEL);
    else sheet.drawCentred(context, birdSprite(sheet, looks[rank], 'moods'), x, y, face);
  };

  for (const land of LANDS.keys())
    paintNest(context, sheet, land < LAST_LAND ? nestX(land) : homeX, nestY, () => paintBird(land + 1));
  paintBird(0);
}

export interface Homecoming {
  draw(seconds: number, look: number): void;
  remove(): void;
}

export function homecoming(world: World): Homecoming {
  const { display } = world;
  // Over the world, and under its fireworks.
  const lands = new Layer(display, DEPTH.land, ART_PIXEL);
  const flock = new Layer(display, DEPTH.birds, ART_PIXEL);
  return {
    draw(seconds, look) {
      const { left, top } = display.view;
      const [width, height] = [display.view.width, display.view.height].map(inArtPixels);
      const frame = { width, groundY: inArtPixels(GROUND_Y - top) };
      const share = progress(seconds, 0, FLIGHT_SECONDS - DROP_SECONDS);
      // Half eased, so that the lands in the middle do not rush by.
      const flown = Math.round(tripOf(width) * lerp(share, inOutQuad(share), 0.5));
      const looks = [look, ...HATCHLINGS.map((each) => each.look)];
      lands.paint(world.highContrast, tripOf(width) + width, height, (context) =>
        paintLands(context, world, frame),
      );
      lands.place(left - flown * ART_PIXEL, top);
      flock.paint(`${seconds} ${look}`, width, height, (context) =>
        paintFlock(context, world, frame, looks, seconds, flown),
      );
      flock.place(left, top);
    },
    remove() {
      for (const layer of [lands, flock]) layer.remove();
    },
  };
}
