import type { Bodies } from './bodies.ts';

/**
 * Finds touching circles without testing all pairs. Cells are as wide as the largest body, so a body
 * can only touch bodies in its own cell and the eight around it. The grid wraps onto a square table:
 * any position has a bucket, and neighbouring cells stay neighbours in memory.
 */
export class SpatialHash {
  cellSize = 1;
  #bodies: Bodies;
  #side: number;
  /** Each bucket's first body, and each body's successor in its bucket; −1 ends a chain. */
  #first: Int32Array;
  #next: Int32Array;

  constructor(bodies: Bodies) {
    this.#bodies = bodies;
    this.#side = 2 ** Math.max(2, Math.ceil(Math.log2(bodies.capacity * 4) / 2));
    this.#first = new Int32Array(this.#side * this.#side).fill(-1);
    this.#next = new Int32Array(bodies.capacity);
  }

  /** Empties the hash, and sizes its cells for the present bodies and any up to `largestRadius`. */
  clear(largestRadius = 0): void {
    const { radius, count } = this.#bodies;
    let largest = largestRadius;
    for (let i = 0; i < count; i++) if (radius[i] > largest) largest = radius[i];
    this.cellSize = 2 * largest || 1;
    this.#first.fill(-1);
  }

  insert(index: number): void {
    const { x, y } = this.#bodies;
    const bucket = this.#bucket(Math.floor(x[index] / this.cellSize), Math.floor(y[index] / this.cellSize));
    this.#next[index] = this.#first[bucket];
    this.#first[bucket] = index;
  }

  /** Visits the inserted bodies that overlap a circle no wider than a cell, up to `most` of them. */
  forEachTouching(
    atX: number,
    atY: number,
    reach: number,
    visit: (index: number) => void,
    most = Infinity,
  ): void {
    const { x, y, radius } = this.#bodies;
    const next = this.#next;
    const column = Math.floor(atX / this.cellSize);
    const row = Math.floor(atY / this.cellSize);
    let left = most;
    for (let down = -1; down <= 1; down++) {
      for (let across = -1; across <= 1; across++) {
        for (let i = this.#first[this.#bucket(column + across, row + down)]; i >= 0; i = next[i]) {
          const dx = x[i] - atX;
          const dy = y[i] - atY;
          const touching = radius[i] + reach;
          if (dx * dx + dy * dy >= touching * touching) continue;
          visit(i);
          if (--left === 0) return;
        }
      }
    }
  }

  /**
   * Visits each overlapping pair once: a body meets those inserted before it, then joins them.
   * `mostEach` bounds the work where a crowd shares one spot.
   */
  forEachPair(visit: (a: number, b: number) => void, mostEach = Infinity): void {
    const { x, y, radius, count } = this.#bodies;
    this.clear();
    let body = 0;
    const meet = (other: number): void => visit(other, body);
    for (; body < count; body++) {
      this.forEachTouching(x[body], y[body], radius[body], meet, mostEach);
      this.insert(body);
    }
  }

  #bucket(column: number, row: number): number {
    const mask = this.#side - 1;
    return (row & mask) * this.#side + (column & mask);
  }
}
