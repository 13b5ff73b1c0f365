import type { Bodies } from './bodies.ts';
import { hypotenuse } from './exact.ts';

export interface SpringLink {
  a: number;
  b: number;
  length: number;
}

export interface Material {
  stiffness: number;
  /** Resists stretching only, so a spring that moves or spins as a whole loses nothing. */
  damping: number;
}

/** A spring at rest at the two bodies' present distance. */
export function connect({ x, y }: Bodies, a: number, b: number): SpringLink {
  return { a, b, length: hypotenuse(x[b] - x[a], y[b] - y[a]) };
}

/** Changes velocities; `Bodies.move` then moves. */
export function pullSprings(
  bodies: Bodies,
  springs: readonly SpringLink[],
  material: Material,
  seconds: number,
): void {
  const { x, y, vx, vy, inverseMass } = bodies;
  const { stiffness, damping } = material;
  const resistance = damping + stiffness * seconds;
  for (const { a, b, length } of springs) {
    const dx = x[b] - x[a];
    const dy = y[b] - y[a];
    const distance = hypotenuse(dx, dy);
    if (distance === 0) continue;
    const alongX = dx / distance;
    const alongY = dy / distance;
    const stretching = (vx[b] - vx[a]) * alongX + (vy[b] - vy[a]) * alongY;
    // The force is taken at the end of the step (implicit Euler), so no stiffness can overshoot.
    const impulse =
      (seconds * (stiffness * (distance - length) + resistance * stretching)) /
      (1 + seconds * resistance * (inverseMass[a] + inverseMass[b]));
    vx[a] += alongX * impulse * inverseMass[a];
    vy[a] += alongY * impulse * inverseMass[a];
    vx[b] -= alongX * impulse * inverseMass[b];
    vy[b] -= alongY * impulse * inverseMass[b];
  }
}
