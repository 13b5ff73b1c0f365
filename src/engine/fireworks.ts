import type { Point } from './math.ts';
import { Particles } from './particles.ts';
import { pick, type Random } from './random.ts';

export interface Rocket {
  sparks: number;
  speed: number;
  /** Each rocket bursts in one of these. */
  kinds: readonly number[];
}

const CLIMB_SECONDS = 0.55;
const MOST_ROCKETS = 32;

/** Rockets that climb to a point and burst there. */
export class Fireworks {
  readonly rockets = new Particles(MOST_ROCKETS);
  readonly sparks: Particles;
  shell: Rocket;
  #random: Random;

  constructor(capacity: number, shell: Rocket, random: Random) {
    this.sparks = new Particles(capacity);
    this.shell = shell;
    this.#random = random;
  }

  get count(): number {
    return this.rockets.count + this.sparks.count;
  }

  launch(from: Point, to: Point): void {
    const speed = Math.hypot(to.x - from.x, to.y - from.y) / CLIMB_SECONDS;
    const angle = Math.atan2(to.y - from.y, to.x - from.x);
    const { kinds } = this.shell;
    this.rockets.emit(
      {
        count: 1,
        speed: [speed, speed],
        life: [CLIMB_SECONDS, CLIMB_SECONDS],
        direction: [angle, angle],
        kinds,
      },
      from,
      this.#random,
    );
  }

  /** A bright ring in one colour round a slower heart in another. */
  burst(at: Point, kind: number = pick(this.#random, this.shell.kinds)): void {
    const { sparks, speed, kinds } = this.shell;
    const ring = Math.ceil(sparks * 0.6);
    const heart = [pick(this.#random, kinds)];
    this.sparks.emit(
      { count: ring, speed: [speed * 0.7, speed], life: [0.9, 1.7], kinds: [kind] },
      at,
      this.#random,
    );
    this.sparks.emit(
      { count: sparks - ring, speed: [0, speed * 0.7], life: [0.6, 1.4], kinds: heart },
      at,
      this.#random,
    );
  }

  update(seconds: number, gravity: number, drag: number): void {
    const { rockets } = this;
    this.sparks.update(seconds, gravity, drag);
    rockets.update(seconds, 0, 0, (i) => this.burst({ x: rockets.x[i], y: rockets.y[i] }, rockets.kind[i]));
  }

  clear(): void {
    this.rockets.count = 0;
    this.sparks.count = 0;
  }
}
