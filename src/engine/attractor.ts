import type { Bodies } from './bodies.ts';
import type { Point } from './math.ts';

export interface Attractor extends Point {
  /** The acceleration far from the point. A negative one pushes. */
  strength: number;
  /** Within about this distance, above 0, the pull eases off to nothing instead of blowing up. */
  core: number;
}

export function attract(bodies: Bodies, attractor: Attractor, seconds: number): void {
  const { x, y, vx, vy, count } = bodies;
  const { strength, core } = attractor;
  for (let i = 0; i < count; i++) {
    const dx = attractor.x - x[i];
    const dy = attractor.y - y[i];
    const pull = (strength * seconds) / Math.sqrt(dx * dx + dy * dy + core * core);
    vx[i] += dx * pull;
    vy[i] += dy * pull;
  }
}
