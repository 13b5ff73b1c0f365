import { Bodies } from './bodies.ts';
import { clamp, type Point, TURN } from './math.ts';
import { between, pick, type Random } from './random.ts';

type Range = readonly [low: number, high: number];

/** Describes a burst. Left without a direction, it is an explosion. */
export interface Emitter {
  count: number;
  speed: Range;
  life: Range;
  kinds: readonly number[];
  radius?: number;
  /** Radians, clockwise from the right. */
  direction?: Range;
}

/** The last share of a particle's life, over which it fades. */
const FADING_SHARE = 0.5;

/** Bodies that age, fade and die. A full pool takes no more. */
export class Particles extends Bodies {
  readonly age: Float64Array = this.addColumn();
  readonly life: Float64Array = this.addColumn();

  emit(
    { count, speed, life, kinds, radius, direction = [0, TURN] }: Emitter,
    at: Point,
    random: Random,
  ): void {
    // One record serves the whole burst.
    const body = { x: at.x, y: at.y, vx: 0, vy: 0, radius, kind: 0 };
    for (let left = Math.min(count, this.capacity - this.count); left > 0; left--) {
      const angle = between(random, direction[0], direction[1]);
      const pace = between(random, speed[0], speed[1]);
      body.vx = Math.cos(angle) * pace;
      body.vy = Math.sin(angle) * pace;
      body.kind = pick(random, kinds);
      const i = this.add(body);
      this.age[i] = 0;
      this.life[i] = between(random, life[0], life[1]);
    }
  }

  /** Moves and ages every particle. `onDeath` sees each one just before it goes. */
  update(seconds: number, gravity = 0, drag = 0, onDeath?: (index: number) => void): void {
    this.move(seconds, gravity, drag);
    const { age, life } = this;
    for (let i = this.count - 1; i >= 0; i--) {
      age[i] += seconds;
      if (age[i] < life[i]) continue;
      onDeath?.(i);
      this.remove(i);
    }
  }

  /** Never below 0: a canvas ignores a negative alpha and would draw the particle opaque. */
  opacity(index: number): number {
    return clamp((1 - this.age[index] / this.life[index]) / FADING_SHARE, 0, 1);
  }
}
