import { Bodies, type Body } from './bodies.ts';
import { type Box, bounceOffWalls, Collisions } from './collisions.ts';
import type { Point } from './math.ts';
import type { Random } from './random.ts';

/** A ball's kind is its index here, and its mass goes with its area. */
const SIZES = [0.7, 0.85, 1, 1.15, 1.3];
const MEAN_SQUARE_SIZE = SIZES.reduce((sum, size) => sum + size * size, 0) / SIZES.length;
const COVERAGE = 0.3;
const LARGEST_UNIT = 26;

/** Balls of five masses in a box. */
export class BallPit {
  readonly balls: Bodies;
  readonly collisions: Collisions;
  #box: Box;
  #random: Random;
  #unit = 1;

  constructor(capacity: number, box: Box, random: Random) {
    this.balls = new Bodies(capacity);
    this.collisions = new Collisions(this.balls);
    this.#box = box;
    this.#random = random;
  }

  /** Starts afresh, with balls sized to cover 30% of the box. */
  fill(count: number): void {
    const { left, top, right, bottom } = this.#box;
    const area = (right - left) * (bottom - top);
    this.#unit = Math.min(LARGEST_UNIT, Math.sqrt((COVERAGE * area) / (count * Math.PI * MEAN_SQUARE_SIZE)));
    this.balls.count = 0;
    this.collisions.scatter(
      count,
      this.#box,
      this.#unit * Math.max(...SIZES),
      () => this.#ball({ x: 0, y: 0 }),
      this.#random,
    );
  }

  add(at: Point): void {
    this.balls.add(this.#ball(at));
  }

  /** `gravity` is for the largest balls. Smaller ones are the same pit from further away, or a deep heap would be crushed. */
  step(seconds: number, gravity: number, restitution: number): void {
    this.balls.move(seconds, (gravity * this.#unit) / LARGEST_UNIT);
    this.collisions.bounceOffEachOther(restitution, gravity > 0);
    bounceOffWalls(this.balls, this.#box, restitution);
  }

  #ball({ x, y }: Point): Body {
    const kind = Math.floor(this.#random() * SIZES.length);
    const drift = (): number => (this.#random() - 0.5) * 24 * this.#unit;
    return { x, y, vx: drift(), vy: drift(), radius: SIZES[kind] * this.#unit, mass: SIZES[kind] ** 2, kind };
  }
}
