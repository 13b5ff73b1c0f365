import { Layer } from '../../canvas/display.ts';
import { GlowSprites } from '../../canvas/glow.ts';
import { outQuad } from '../../engine/easing.ts';
import type { Point } from '../../engine/math.ts';
import { createRandom } from '../../engine/random.ts';
import { Tween } from '../../engine/tween.ts';
import { lookAt, type Racer } from '../../game/flight/race.ts';
import type { Events } from '../../game/rules/bird-state.ts';
import { CRASHED, GIANT_FELL, GIANT_HIT, GRAZED, SCORED } from '../../game/rules/bird-state.ts';
import { BIRD_X, GROUND_Y } from '../../game/rules/constants.ts';
import { contactPoint } from '../../game/rules/course-queries.ts';
import type { Run } from '../../game/rules/run.ts';
import { DEPTH } from '../art.ts';
import { ART_PIXEL } from '../view.ts';
import type { World } from '../world.ts';
import { Callout } from './callout.ts';
import { Celebration } from './celebration.ts';
import { Daze } from './daze.ts';
import { type Effect, paintAround, SPARK_COLOURS } from './effect.ts';
import { FinishLine } from './finish-line.ts';
import type { NameOf } from './friends.ts';
import { FriendsFlags } from './friends-flags.ts';
import { Goals } from './goals.ts';
import { Lamps } from './lamps.ts';
import { NameTags } from './name-tags.ts';
import { Scarf } from './scarf.ts';
import { SparkShowers } from './sparks.ts';
import { WindUpFlock } from './wind-up-flock.ts';
import { Wreckage } from './wreckage.ts';

const SHAKE_SECONDS = 0.28;
const SHAKE_PIXELS = 6;

/** Everything that decorates a race. It has its own random stream and only reads the run. */
export class Decorations {
  #world: World;
  #layer: Layer;
  #glow = new GlowSprites(SPARK_COLOURS);
  #sparks: SparkShowers;
  #wreckage: Wreckage;
  #celebration: Celebration;
  #all: Effect[];
  #scarf: Scarf;
  #daze: Daze;
  #names: NameTags;
  #callout: Callout;
  #goals: Goals;
  #windUps: WindUpFlock;
  #scenery: { draw(): void }[];
  #shake = new Tween();
  #camera = 0;

  #nameOf: NameOf;

  constructor(world: World, nameOf: NameOf) {
    this.#nameOf = nameOf;
    const { display, sheet } = world;
    const random = createRandom(1);
    this.#world = world;
    this.#layer = new Layer(display, DEPTH.debris, ART_PIXEL);
    this.#sparks = new SparkShowers(this.#glow, random);
    this.#wreckage = new Wreckage(sheet, random);
    this.#celebration = new Celebration(this.#glow, random);
    this.#all = [this.#celebration, this.#wreckage, this.#sparks];
    this.#scarf = new Scarf(display);
    this.#callout = new Callout(display);
    this.#goals = new Goals(world);
    this.#scenery = [new Lamps(world), new FinishLine(world), new FriendsFlags(world, nameOf)];
    this.#windUps = new WindUpFlock(world);
    this.#names = new NameTags(display);
    this.#daze = new Daze(display, sheet);
  }

  react(racer: Racer, events: Events): void {
    const { run } = racer.flyer;
    const world = this.#world;
    const bird = this.#onScreen({ x: run.distance, y: run.y });
    if (events & SCORED && !world.reducedMotion && world.score === run.score - 1)
      this.#sparks.flyToScore(bird, world.scoreCentre);
    if (events & GRAZED) this.#sparks.strike(this.#onScreen(contactPoint(run)));
    if (events & CRASHED) {
      this.#wreckage.scatter(bird, lookAt(racer), this.#onScreen(contactPoint(run)));
      this.#callout.clear();
    }
    if (world.reducedMotion || !(events & (CRASHED | GIANT_FELL | GIANT_HIT))) return;
    this.#shake.cancel().to(SHAKE_SECONDS, outQuad, (t) => {
      world.display.jolt = SHAKE_PIXELS * (1 - t) * Math.cos(t * t * 22);
    });
  }

  say(text: string, { distance, y }: Run): void {
    this.#callout.say(text, this.#onScreen({ x: distance, y }));
  }

  /** In flight, the fireworks keep behind the bird. */
  celebrate(inFlight: boolean): void {
    const { view } = this.#world.display;
    if (!this.#world.reducedMotion)
      this.#celebration.start(inFlight ? { ...view, width: BIRD_X / 2 - view.left } : view);
  }

  /** The player's bird goes by a friend's flag. */
  pass(text: string, run: Run): void {
    this.say(text, run);
    if (!this.#world.reducedMotion) this.#sparks.cheer(this.#onScreen({ x: run.distance, y: GROUND_Y }));
  }

  clear(): void {
    for (const effect of this.#all) effect.clear();
    this.#callout.clear();
    this.#shake.finish();
  }

  /** Call after the world is drawn. Returns whether anything is still moving. */
  draw(gameSeconds: number, realSeconds: number): boolean {
    const { birds, camera } = this.#world;
    const alive = this.#all.filter(({ bodies, hasMore }) => hasMore || bodies.some(({ count }) => count));
    for (const effect of alive) effect.update(gameSeconds, camera - this.#camera);
    this.#camera = camera;
    this.#shake.advance(realSeconds);
    const solid = birds.drawn.filter(({ racer }) => racer.role !== 'ghost');
    const hero = solid.length === 1 ? solid[0] : undefined;
    this.#names.draw(birds.drawn, this.#nameOf);
    this.#scarf.draw(hero, gameSeconds);
    for (const each of this.#scenery) each.draw();
    const isDazed = hero?.racer.flyer.landed && !hero.racer.hasWon && hero.racer.flyer.run.ending === CRASHED;
    const moving = [
      this.#daze.draw(isDazed ? hero : undefined, gameSeconds),
      this.#callout.draw(gameSeconds),
      this.#goals.draw(realSeconds),
      this.#windUps.draw(gameSeconds),
    ];
    if (alive.length) this.#drawParticles(alive);
    else this.#layer.hide();
    return alive.length > 0 || moving.includes(true) || this.#shake.busy;
  }

  #onScreen({ x, y }: Point): Point {
    return { x: BIRD_X + x - this.#camera, y };
  }

  #drawParticles(alive: Effect[]): void {
    const points = alive
      .flatMap(({ bodies }) => bodies)
      .flatMap(({ x, y, count }) => Array.from({ length: count }, (_, i) => ({ x: x[i], y: y[i] })));
    paintAround(this.#layer, points, (context) => {
      for (const effect of alive) effect.draw(context);
    });
  }
}
