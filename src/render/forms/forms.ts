/** The picture of the rocket, the diver and the bat. Their places and signs follow from the course and the tick alone. */

import { Scroller } from '../../canvas/scroller.ts';
import type { Race, Racer } from '../../game/flight/race.ts';
import { CHANGED_FORM, type Events, FINISHED } from '../../game/rules/bird-state.ts';
import { BIRD_X, PIPE_SPACING } from '../../game/rules/constants.ts';
import { formAt } from '../../game/rules/course.ts';
import { TOP_Y } from '../../game/stages/room.ts';
import { lastGateBy } from '../../game/stages/sections.ts';
import { DEPTH } from '../art.ts';
import { paintStrip } from '../landscape.ts';
import { ART_PIXEL } from '../view.ts';
import type { World } from '../world.ts';
import { type Stretch, stretchesBetween } from './changes.ts';
import { Hint } from './hint.ts';
import { Places } from './places.ts';
import { formPose, type Motion } from './poses.ts';
import { Signs } from './signs.ts';
import { Wake } from './wake.ts';

/** As a multiple of the ground's speed. */
const STREAK_SPEED = 7;
/** The stretches are found this many gates behind the window, so that a hint knows where its form began. */
const GATES_BEHIND = 3;

function motionOf({ flyer, role }: Racer, race: Race): Motion {
  const { run } = flyer;
  const motion = { ...run, sincePress: flyer.secondsSinceFlap, isWaiting: !race.started && !run.ending };
  if (role !== 'player' || !flyer.aboutToFlap) return motion;
  // A press shows at once, even in a frame that runs no tick.
  return {
    ...motion,
    sincePress: 0,
    isResting: false,
    direction: run.form.turns ? -run.direction : run.direction,
  };
}

export class Forms {
  #world: World;
  #places: Places;
  #streaks: Scroller;
  #signs: Signs;
  #hint: Hint;
  #wake: Wake;

  constructor(world: World) {
    this.#world = world;
    // The streaks come first, so that the sea and the caves hide them.
    this.#streaks = new Scroller(world.display, DEPTH.backdrop, ART_PIXEL);
    this.#places = new Places(world);
    this.#signs = new Signs(world);
    this.#hint = new Hint(world);
    this.#wake = new Wake(world);
    world.birds.formPose = (racer, race, seconds) =>
      race.course.terrain && formPose(motionOf(racer, race), seconds, world.reducedMotion);
  }

  react({ flyer: { run }, role }: Racer, events: Events): void {
    this.#wake.react(run, events);
    if (role === 'player' && events & (CHANGED_FORM | FINISHED))
      this.#hint.learn(formAt(run.course, run.distance - 1).name);
  }

  clear(): void {
    this.#wake.clear();
  }

  /** Returns whether an animation needs another frame. */
  draw(showTime: number, gameSeconds: number): boolean {
    const { race, birds, gatesCamera, display } = this.#world;
    const terrain = race?.course.terrain;
    const star = birds.drawn.find(({ racer }) => racer === race?.star);
    const flying = race?.started && !star?.racer.flyer.run.ending ? star : undefined;
    let stretches: Stretch[] = [];
    if (terrain && gatesCamera !== undefined) {
      const first = lastGateBy(gatesCamera - BIRD_X + display.view.left);
      const last = first + Math.ceil(display.view.width / PIPE_SPACING) + 1;
      this.#places.draw(race.course, terrain, first, last, showTime);
      stretches = stretchesBetween(race.course, first - GATES_BEHIND, last + 1);
    } else this.#places.hide();
    this.#signs.draw(stretches, star, showTime);
    this.#hint.draw(stretches, star, showTime);
    this.#drawStreaks(flying?.racer.flyer.run.form.name === 'rocket');
    return this.#wake.draw(flying, gameSeconds);
  }

  /** The wind that tears past a rocket. It is painted once, and only slides. */
  #drawStreaks(isRushing: boolean): void {
    const { sheet, camera, reducedMotion, highContrast } = this.#world;
    if (!isRushing || reducedMotion || highContrast) {
      this.#streaks.layer.hide();
      return;
    }
    const { width, height } = sheet.size('streaks');
    this.#streaks.draw('streaks', width, TOP_Y, height * ART_PIXEL, camera * STREAK_SPEED, (context) =>
      paintStrip(context, sheet, 'streaks', '#fff', 0),
    );
  }
}
