/** The Journey's story, in pictures that follow from the tick: the theft of the eggs, and each egg set free. */

import { LayerPool } from '../../canvas/layer-pool.ts';
import { inOutQuad } from '../../engine/easing.ts';
import { type Keyframes, valueAt } from '../../engine/keyframes.ts';
import { lerp, type Point, progress } from '../../engine/math.ts';
import { eggGuardedOn, HATCHLINGS, showsTheft, THEFT_TICK } from '../../game/progress/story.ts';
import { BIRD_X, GROUND_Y } from '../../game/rules/constants.ts';
import type { Course } from '../../game/rules/course.ts';
import { FALL_DELAY } from '../../game/stages/giants/giant.ts';
import { defeatTick, giantTicks } from '../../game/stages/giants/plans.ts';
import { isGiant } from '../../game/stages/pieces/index.ts';
import { birdSprite, DEPTH, type SpriteName } from '../art.ts';
import type { DrawnBird } from '../birds.ts';
import { ART_PIXEL, inArtPixels } from '../view.ts';
import type { World } from '../world.ts';

/** The thief and the eggs are far off, so that nobody takes them for a hazard. */
const FAR = 0.5;
/** On the screen, as the hawk takes it. */
const NEST: Point = { x: 196, y: GROUND_Y - 7 };
/** Each is a place in the nest, back to front. */
const CLUTCH: Point[] = [
  { x: -8, y: -19 },
  { x: 8, y: -19 },
  { x: -15, y: -9 },
  { x: 0, y: -9 },
  { x: 15, y: -9 },
];
/** From the nest to the middle of the hawk that holds it, and from there to its wings. */
const GRIP: Point = { x: 14, y: -56 };
const WINGS: Point = { x: 8, y: -11 };
/** By ticks from the theft: it stoops, lifts the nest, gloats and turns tail. */
const THIEF_Y: Keyframes = [
  [-150, -420],
  [-8, NEST.y],
  [8, NEST.y],
  [80, 215],
  [150, 205],
  [330, -420],
];
const THIEF_X: Keyframes = [
  [-150, 420],
  [-8, NEST.x],
  [80, 206],
  [140, 200],
  [330, 700],
];
const [SCREAMS, TURNS, GONE] = [50, 135, 330];
const WING_BEAT = [0, 1, 2, 1];

/** On the screen. It hangs behind the giant, and never comes nearer. */
const CAGE: Point = { x: BIRD_X + 110, y: 66 };
const LOWERING_TICKS = 130;
const RIDING_SIZE = 0.625;
const FREEING_TICKS = 110;
/** From a bird's middle to the egg on its back. */
const PILLION: Point = { x: -10, y: -21 };

export class Story {
  #world: World;
  #pool: LayerPool;

  constructor(world: World) {
    this.#world = world;
    this.#pool = new LayerPool(world.display, ART_PIXEL);
  }

  draw(showTime: number): void {
    const { race, sheet, camera, pan, gatesCamera } = this.#world;
    this.#pool.frame(() =>
      this.#pool.lendTo(0, () => {
        // The eggs come with the last part of the game.
        if (!race?.course.stage || gatesCamera === undefined || !sheet.has('egg0')) return;
        if (showsTheft(race.course)) this.#drawTheft(camera + pan - THEFT_TICK, gatesCamera, showTime);
        else this.#drawCaptive(race.course, camera + pan, showTime);
      }),
    );
  }

  #put(depth: number, name: SpriteName, frame: number, { x, y }: Point, more?: string): void {
    const layer = this.#pool.next(depth);
    this.#world.sheet.picture(name, frame, layer);
    layer.centre(x, y, more);
  }

  #drawTheft(age: number, gatesCamera: number, showTime: number): void {
    if (age > GONE) return;
    const { sheet } = this.#world;
    const talons = { x: valueAt(THIEF_X, age), y: valueAt(THIEF_Y, age) };
    const nest = age < 0 ? { ...NEST, x: NEST.x + THEFT_TICK - gatesCamera } : talons;
    const facing = age < TURNS ? 1 : -1;
    const body = { x: talons.x + facing * GRIP.x, y: talons.y + GRIP.y };
    const wing = WING_BEAT[Math.floor(10 * showTime) % WING_BEAT.length];
    const turned = `scale(${facing * FAR},${FAR})`;
    this.#put(
      DEPTH.backdrop,
      'hawkWing',
      wing,
      { x: body.x + facing * WINGS.x, y: body.y + WINGS.y },
      turned,
    );
    this.#put(DEPTH.backdrop, 'hawk', Number(age > SCREAMS && age < TURNS), body, turned);
    this.#put(DEPTH.backdrop, 'nest', 0, nest);
    for (const [index, { x, y }] of CLUTCH.entries()) {
      const egg = birdSprite(sheet, HATCHLINGS[index].look, 'egg');
      const rocked = (age < 0 ? 6 : 16) * Math.sin(9 * showTime + 2 * index);
      this.#put(
        DEPTH.backdrop,
        egg,
        0,
        { x: nest.x + x, y: nest.y + y },
        `scale(${FAR}) rotate(${rocked}deg)`,
      );
    }
    this.#put(DEPTH.backdrop, 'nest', 1, nest);
  }

  /** The cage comes down with its giant. Whichever way the fight ends, the egg then rides home on the bird. */
  #drawCaptive(course: Course, tick: number, showTime: number): void {
    const { sheet, birds, display, race, pan } = this.#world;
    const look = eggGuardedOn(course);
    const giant = look === undefined ? undefined : course.stage?.pieces.find(isGiant);
    if (!giant || look === undefined || tick < giantTicks(giant)[0]) return;
    const [begins] = giantTicks(giant);
    const opens = begins + defeatTick(giant) + FALL_DELAY;
    const lowered =
      progress(tick, begins, begins + LOWERING_TICKS) -
      progress(tick, opens + 40, opens + 40 + LOWERING_TICKS);
    const cage = { x: CAGE.x + pan, y: lerp(display.view.top - 40, CAGE.y, inOutQuad(lowered)) };
    const rider = birds.drawn.find(({ racer }) => racer === race?.star);
    const freed = inOutQuad(progress(tick, opens, opens + FREEING_TICKS));
    const from = { x: cage.x, y: (freed ? CAGE.y : cage.y) + 4 };
    const to = rider ? onBackOf(rider) : from;
    this.#put(
      freed ? DEPTH.scarf : DEPTH.backdrop,
      birdSprite(sheet, look, 'egg'),
      0,
      { x: lerp(from.x, to.x, freed), y: lerp(from.y, to.y, freed ** 2) },
      `scale(${lerp(1, RIDING_SIZE, freed)}) rotate(${12 * Math.sin(9 * showTime) - 360 * freed}deg)`,
    );
    if (lowered) this.#drawCage(cage, tick >= opens);
  }

  #drawCage(at: Point, isOpen: boolean): void {
    const { sheet, display } = this.#world;
    const { width, height } = sheet.size('cage');
    const chain = inArtPixels(CAGE.y - display.view.top);
    const layer = this.#pool.next(DEPTH.backdrop);
    layer.paint(`cage ${isOpen}`, width, chain + height, (context) => {
      const link = sheet.size('chainLink').height;
      for (let y = chain; y > -link; y -= link) sheet.drawCentred(context, 'chainLink', width >> 1, y - 1);
      sheet.draw(context, 'cage', 0, chain, Number(isOpen));
    });
    layer.centre(at.x, at.y - chain);
  }
}

function onBackOf({ x, y }: DrawnBird): Point {
  return { x: x + PILLION.x, y: y + PILLION.y };
}
