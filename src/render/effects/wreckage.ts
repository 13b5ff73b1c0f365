import type { Context } from '../../canvas/cached-canvas.ts';
import { bounceOffWalls, Collisions } from '../../engine/collisions.ts';
import { type Point, wrap } from '../../engine/math.ts';
import { type Emitter, Particles } from '../../engine/particles.ts';
import type { Random } from '../../engine/random.ts';
import { GRAVITY, GROUND_Y } from '../../game/rules/constants.ts';
import { birdSprite, type Sheet } from '../art.ts';
import { type Effect, scroll, toArt } from './effect.ts';

const FEATHERS = { count: 7, speed: [560, 900], life: [1.3, 2.2], radius: 4 } as const;
const GRIT: Emitter = {
  count: 8,
  speed: [120, 280],
  life: [1, 1.6],
  kinds: [0, 1],
  radius: 2,
  direction: [3.3, 5.2],
};
const BUMP: Emitter = { count: 1, speed: [0, 0], life: [0.16, 0.16], kinds: [0] };
const BUMP_GROWS_SECONDS = 0.02;
const GRIT_COLOURS = ['#ffffff', '#f0cf94'];
const ABOVE_GROUND = { left: -Infinity, top: -Infinity, right: Infinity, bottom: GROUND_Y };

/** What a crash leaves, all of it behind the bird: a star on the spot, the bird's own feathers, and grit that bounces. */
export class Wreckage implements Effect {
  #feathers = new Particles(64);
  #grit = new Particles(40);
  #bumps = new Particles(4);
  readonly bodies = [this.#feathers, this.#grit, this.#bumps];
  #collisions = new Collisions(this.#grit);
  #sheet: Sheet;
  #random: Random;

  constructor(sheet: Sheet, random: Random) {
    this.#sheet = sheet;
    this.#random = random;
  }

  scatter(bird: Point, look: number, contact: Point): void {
    this.#feathers.emit({ ...FEATHERS, kinds: [look] }, bird, this.#random);
    this.#grit.emit(GRIT, contact, this.#random);
    this.#bumps.emit(BUMP, contact, this.#random);
  }

  update(seconds: number, scrolled: number): void {
    for (const particles of this.bodies) scroll(particles, scrolled);
    this.#bumps.update(seconds);
    this.#feathers.update(seconds, 420, 8);
    bounceOffWalls(this.#feathers, ABOVE_GROUND, 0.3);
    this.#grit.update(seconds, GRAVITY, 1.2);
    this.#collisions.bounceOffEachOther(0.6);
    bounceOffWalls(this.#grit, ABOVE_GROUND, 0.55);
  }

  draw(context: Context): void {
    const sheet = this.#sheet;
    const [feathers, grit, bumps] = this.bodies;
    for (let i = 0; i < bumps.count; i++)
      sheet.drawCentred(
        context,
        'bump',
        toArt(bumps.x[i]),
        toArt(bumps.y[i]),
        Number(bumps.age[i] > BUMP_GROWS_SECONDS),
      );
    for (let i = 0; i < grit.count; i++) {
      context.globalAlpha = grit.opacity(i);
      context.fillStyle = GRIT_COLOURS[grit.kind[i]];
      context.fillRect(toArt(grit.x[i]) - 1, toArt(grit.y[i]) - 1, 2, 2);
    }
    for (let i = 0; i < feathers.count; i++) {
      // A feather rocks as it sinks: each frame is one angle, and it slides toward its lower end.
      const rock = Math.sin(feathers.age[i] * 7 + wrap(feathers.life[i] * 40, 7));
      context.globalAlpha = feathers.opacity(i);
      const name = birdSprite(sheet, feathers.kind[i], 'feather');
      sheet.drawCentred(
        context,
        name,
        toArt(feathers.x[i] + 5 * rock),
        toArt(feathers.y[i]),
        Math.round(1 - rock),
      );
    }
    context.globalAlpha = 1;
  }

  clear(): void {
    for (const particles of this.bodies) particles.count = 0;
  }
}
