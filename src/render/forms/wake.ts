/** What each form leaves behind it: a trail, and a spray for every press, change, crash and crate. */

import { type Point, TURN } from '../../engine/math.ts';
import {
  CAME_TO_REST,
  CHANGED_FORM,
  CRASHED,
  type Events,
  FINISHED,
  FLAPPED,
  SMASHED_CRATE,
} from '../../game/rules/bird-state.ts';
import { BIRD_RADIUS, BIRD_X } from '../../game/rules/constants.ts';
import { formAt } from '../../game/rules/course.ts';
import type { FormName } from '../../game/rules/forms.ts';
import type { Run } from '../../game/rules/run.ts';
import { cratesOf } from '../../game/stages/pieces/crates.ts';
import { startOf } from '../../game/stages/sections.ts';
import type { DrawnBird } from '../birds.ts';
import type { World } from '../world.ts';
import { Motes, type Spray } from './motes.ts';

interface Manner {
  /** So many a second, from this far behind the bird's middle. */
  trail: Spray & { rate: number; behind: number };
  press: Spray;
  /** As it begins and as it ends. */
  change: Spray;
  crash: Spray;
}

const MANNERS: Partial<Record<FormName, Manner>> = {
  rocket: {
    trail: {
      kind: 'smoke',
      count: 1,
      speed: [150, 230],
      life: [0.35, 0.5],
      spread: 0.05,
      rate: 45,
      behind: 44,
    },
    press: { kind: 'smoke', count: 5, speed: [160, 340], life: [0.25, 0.4], spread: 0.25 },
    change: { kind: 'smoke', count: 14, speed: [120, 260], life: [0.3, 0.5] },
    crash: { kind: 'smoke', count: 20, speed: [250, 800], life: [0.2, 0.7] },
  },
  diver: {
    trail: { kind: 'bubble', count: 1, speed: [10, 40], life: [0.7, 1.1], rate: 7, behind: 14 },
    press: { kind: 'bubble', count: 5, speed: [60, 180], life: [0.5, 0.9], spread: 0.3 },
    change: { kind: 'drop', count: 40, speed: [120, 440], life: [0.45, 0.8], spread: 0.5 },
    crash: { kind: 'bubble', count: 20, speed: [250, 800], life: [0.6, 1.2] },
  },
  bat: {
    trail: { kind: 'twinkle', count: 1, speed: [0, 50], life: [0.3, 0.5], rate: 18, behind: 14 },
    press: { kind: 'twinkle', count: 6, speed: [80, 220], life: [0.25, 0.4] },
    change: { kind: 'twinkle', count: 22, speed: [160, 380], life: [0.35, 0.6] },
    crash: { kind: 'twinkle', count: 20, speed: [300, 900], life: [0.3, 0.8] },
  },
};
const LANDING: Spray = { kind: 'dust', count: 6, speed: [60, 200], life: [0.2, 0.35], spread: 0.45 };
const SURFACING: Spray = { kind: 'drop', count: 6, speed: [100, 200], life: [0.3, 0.45], spread: 0.25 };
/** Faster than the bird, so that they are seen to fly. */
const PLANKS: Spray = { kind: 'plank', count: 4, speed: [170, 430], life: [1.1, 1.5], spread: 0.45 };
const SAWDUST: Spray = { kind: 'dust', count: 3, speed: [60, 200], life: [0.15, 0.3] };
/** In turns. */
const [BACK, UP] = [0.5, -0.25];

export class Wake {
  #world: World;
  #motes: Motes;
  /** The share of the trail's next mote that is due. */
  #due = 0;
  /** How many crates the bird had smashed when it was last seen. */
  #smashed = 0;

  constructor(world: World) {
    this.#world = world;
    this.#motes = new Motes(world);
  }

  react(run: Run, events: Events): void {
    const { course, distance, y, form, direction } = run;
    const spray = (each: Spray | undefined, heading?: number, drop = 0): void =>
      each && this.#motes.emit(each, { x: distance, y: y + drop }, heading);
    const manner = MANNERS[form.name];
    if (events & SMASHED_CRATE) this.#smash(run);
    if (events & CRASHED) spray(manner?.crash);
    if (this.#world.reducedMotion) return;
    if (events & FLAPPED) spray(manner?.press, BACK + direction / 8);
    if (events & (CHANGED_FORM | FINISHED)) spray(manner?.change, UP + 0.08);
    if (events & CHANGED_FORM) spray(MANNERS[formAt(course, distance - 1).name]?.change, UP + 0.08);
    if (events & CAME_TO_REST && form.name === 'diver') spray(SURFACING, UP, -BIRD_RADIUS);
    else if (events & CAME_TO_REST) spray(LANDING, direction * UP, direction * BIRD_RADIUS);
  }

  clear(): void {
    this.#motes.clear();
  }

  /** `bird` is the one to trail, if it is flying. Returns whether anything is still moving. */
  draw(bird: DrawnBird | undefined, seconds: number): boolean {
    const { race, camera, reducedMotion } = this.#world;
    const trail = bird && !reducedMotion && MANNERS[bird.racer.flyer.run.form.name]?.trail;
    this.#smashed = race?.star.flyer.run.crates.length ?? 0;
    if (trail) {
      const heading = BACK + bird.tilt / 360;
      const tail: Point = {
        x: camera + bird.x - BIRD_X + trail.behind * Math.cos(TURN * heading),
        y: bird.y - bird.pose.bob + trail.behind * Math.sin(TURN * heading),
      };
      for (this.#due += trail.rate * seconds; this.#due >= 1; this.#due--)
        this.#motes.emit(trail, tail, heading);
    }
    return this.#motes.draw(seconds);
  }

  #smash({ course, tick, crates }: Run): void {
    const fresh = crates.slice(this.#smashed);
    this.#smashed = crates.length;
    const section = course.terrain?.sectionAt(tick);
    if (!section) return;
    for (const [index, piece] of section.layout.pieces.entries())
      for (const { id, x, y } of piece.kind === 'crates' ? cratesOf(piece, section.firstPiece + index) : [])
        if (fresh.includes(id))
          for (const spray of [PLANKS, SAWDUST])
            this.#motes.emit(spray, { x: startOf(section) + x, y }, UP / 4);
  }
}
