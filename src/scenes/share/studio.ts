/** A race in a world of its own, off the page, from which pictures are taken. */

import type { Context } from '../../canvas/cached-canvas.ts';
import { isolated } from '../../canvas/compositing.ts';
import { Display, type View } from '../../canvas/display.ts';
import { flatten } from '../../canvas/flatten.ts';
import { Clock } from '../../engine/clock.ts';
import type { Race } from '../../game/flight/race.ts';
import type { Soundtrack } from '../../platform/soundtrack.ts';
import { BIRD_STYLE } from '../../render/effects/acting.ts';
import { colourOf } from '../../render/effects/friends.ts';
import { daylightAt } from '../../render/hours.ts';
import { createLands, type Lands } from '../../render/lands/lands.ts';
import { artOfCourse } from '../../render/lands/scenery-art.ts';
import { World } from '../../render/world.ts';
import type { Words } from '../../ui/words/words.ts';
import { createCues } from '../cues.ts';
import type { Effects, Services } from '../services.ts';
import { letter } from './lettering.ts';

/** In world pixels: a friend's name, over their bird. */
const TAG = { size: 15, above: 22, width: 110 };

export class Studio {
  readonly world: World;
  readonly race: Race;
  readonly clock = new Clock();
  #words: Words;
  #lands?: Lands;
  #cues: Effects;

  /** The race sets off from where it stands. */
  constructor(
    { world: { sheet, reducedMotion }, words, store }: Services,
    race: Race,
    view: View,
    sound?: Soundtrack,
  ) {
    const display = Object.assign(new Display(document.createElement('div')), { view });
    const world = new World(display, sheet);
    const { score, distance } = race.star.flyer.run;
    this.world = world;
    this.race = race;
    this.#words = words;
    this.#lands = artOfCourse(race.course).length ? createLands(world) : undefined;
    this.#cues = createCues(
      { world, store, clock: this.clock, sound: () => sound, page: { announce() {} } },
      () => words,
      () => this.#lands,
    );
    world.show(race);
    // The land is chosen by where the camera last was.
    Object.assign(world, { reducedMotion, camera: distance, hour: score, daylight: daylightAt(score) });
    race.start(0);
  }

  /** One frame, as the page would run it. */
  advance(seconds: number, showsScore = false): void {
    const { world, race, clock } = this;
    const gameSeconds = clock.advance(seconds);
    race.advanceTo(clock.time, this.#cues.cue);
    world.score = showsScore ? race.star.flyer.run.score : undefined;
    world.draw(gameSeconds, seconds, this.#lands?.sceneryOf(race.course), BIRD_STYLE);
    for (const layer of [this.#cues, this.#lands]) layer?.draw(gameSeconds, seconds);
  }

  /** The view's corner is the context's origin. */
  paint(context: Context): void {
    const { display, birds } = this.world;
    const { left, top, scale } = display.view;
    flatten(display, context);
    isolated(context, () => {
      context.transform(scale, 0, 0, scale, -left * scale, -top * scale);
      for (const { racer, x, y } of birds.drawn) {
        const { friend } = racer;
        if (friend)
          letter(context, friend.name || this.#words.nameless, {
            ...TAG,
            x,
            y: y - TAG.above,
            colour: colourOf(friend.tag),
          });
      }
    });
  }
}
