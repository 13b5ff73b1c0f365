import type { Bodies, Body } from './bodies.ts';
import { cosine, hypotenuse, sine } from './exact.ts';
import { distanceToPolygon, type Polygon } from './geometry.ts';
import { clamp, type Point, TURN } from './math.ts';
import { between, type Random } from './random.ts';
import { SpatialHash } from './spatial-hash.ts';

export interface Box {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

/** More contacts in one direction than a real packing has: only a crowd on one spot reaches it. */
const MOST_CONTACTS = 6;
/** The share of two radii by which a pair overlaps under a heap. */
const CRUSHED = 0.1;
const ROUNDS_FOR_ROOM = 16;
const TRIES_A_ROUND = 12;

/** Collisions among one pool of circles. Restitution runs from 0 (clay) to 1 (no energy lost). */
export class Collisions {
  readonly hash: SpatialHash;
  #bodies: Bodies;

  constructor(bodies: Bodies) {
    this.#bodies = bodies;
    this.hash = new SpatialHash(bodies);
  }

  /**
   * One pass cannot carry a deep heap's weight down to the floor, and the heap sinks into itself. With `holdsUp`, the lower of
   * two bodies that are crushed together stands firm.
   */
  bounceOffEachOther(restitution: number, holdsUp = false): void {
    const { x, y, vx, vy, radius, inverseMass } = this.#bodies;
    this.hash.build();
    this.hash.forEachPair((a, b) => {
      const lightness = inverseMass[a] + inverseMass[b];
      if (lightness === 0) return;
      const dx = x[b] - x[a];
      const dy = y[b] - y[a];
      const distance = hypotenuse(dx, dy);
      // Equal centres have no line between them, so any direction will do.
      const normalX = distance ? dx / distance : cosine(b / TURN);
      const normalY = distance ? dy / distance : sine(b / TURN);
      const overlap = radius[a] + radius[b] - distance;
      // An earlier bounce in this pass may have parted them already.
      if (overlap <= 0) return;
      const isCrushed = holdsUp && overlap > CRUSHED * (radius[a] + radius[b]);
      const shareA = isCrushed ? (1 + normalY) / 2 : inverseMass[a] / lightness;
      const shareB = 1 - shareA;
      x[a] -= normalX * overlap * shareA;
      y[a] -= normalY * overlap * shareA;
      x[b] += normalX * overlap * shareB;
      y[b] += normalY * overlap * shareB;

      // Bouncing a pair that is already parting would glue it together.
      const closing = (vx[a] - vx[b]) * normalX + (vy[a] - vy[b]) * normalY;
      if (closing <= 0) return;
      const change = closing * (isCrushed ? 1 : 1 + restitution);
      vx[a] -= normalX * change * shareA;
      vy[a] -= normalY * change * shareA;
      vx[b] += normalX * change * shareB;
      vy[b] += normalY * change * shareB;
    }, MOST_CONTACTS);
  }

  /** Adds up to `count` bodies at free spots in the box, and returns how many found room. */
  scatter(count: number, box: Box, largestRadius: number, make: () => Body, random: Random): number {
    const bodies = this.#bodies;
    const before = bodies.count;
    const wanted = Math.min(before + count, bodies.capacity);
    for (let round = 0; round < ROUNDS_FOR_ROOM && bodies.count < wanted; round++) {
      const settled = bodies.count;
      this.hash.build(largestRadius);
      for (let left = wanted - settled; left > 0; left--) {
        const body = make();
        for (let tries = 0; tries < TRIES_A_ROUND; tries++) if (this.#addIfFree(body, box, random)) break;
      }
      // This round's newcomers have missed the older bodies, but may have landed on each other.
      const clashing = new Set<number>();
      this.hash.build();
      this.hash.forEachPair((a, b) => {
        if (Math.min(a, b) >= settled) clashing.add(Math.max(a, b));
      });
      for (const index of [...clashing].sort((a, b) => b - a)) bodies.remove(index);
    }
    return bodies.count - before;
  }

  #addIfFree(body: Body, box: Box, random: Random): boolean {
    const { radius = 1 } = body;
    const x = between(random, box.left + radius, box.right - radius);
    const y = between(random, box.top + radius, box.bottom - radius);
    let free = true;
    this.hash.forEachTouching(x, y, radius, () => (free = false));
    if (free) this.#bodies.add({ ...body, x, y });
    return free;
  }
}

/** Puts every body back inside the box, and turns round those still heading out. */
export function bounceOffWalls(bodies: Bodies, box: Box, restitution: number): void {
  bounceOnAxis(bodies, bodies.x, bodies.vx, box.left, box.right, restitution);
  bounceOnAxis(bodies, bodies.y, bodies.vy, box.top, box.bottom, restitution);
}

/** Bounces one body off a fixed polygon, whose points are measured from `origin`. */
export function bounceOffPolygon(
  { x, y, vx, vy, radius }: Bodies,
  body: number,
  polygon: Polygon,
  origin: Point,
  restitution: number,
): void {
  const from = { x: x[body] - origin.x, y: y[body] - origin.y };
  const nearest = { x: 0, y: 0 };
  const distance = distanceToPolygon(polygon, from.x, from.y, nearest);
  // A centre that is already inside has no side to bounce to.
  if (distance === 0 || distance >= radius[body]) return;
  const normalX = (from.x - nearest.x) / distance;
  const normalY = (from.y - nearest.y) / distance;
  x[body] += normalX * (radius[body] - distance);
  y[body] += normalY * (radius[body] - distance);
  const change = Math.min(0, vx[body] * normalX + vy[body] * normalY) * (1 + restitution);
  vx[body] -= normalX * change;
  vy[body] -= normalY * change;
}

function bounceOnAxis(
  { radius, count }: Bodies,
  position: Float64Array,
  velocity: Float64Array,
  low: number,
  high: number,
  restitution: number,
): void {
  for (let i = 0; i < count; i++) {
    const inside = clamp(position[i], low + radius[i], high - radius[i]);
    if ((position[i] - inside) * velocity[i] > 0) velocity[i] *= -restitution;
    position[i] = inside;
  }
}
