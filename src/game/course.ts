import { hashText, type Random } from '../engine/random.ts';
import type { Mode } from './modes/mode.ts';
import { FIRST_GATE, GAP_HALF_HEIGHT, PIPE_SPACING } from './rules.ts';
import type { Layout } from './stages/layout.ts';
import type { Stage } from './stages/stage.ts';
import type { Restarts } from './stages/staged.ts';

/** Every pipe is a pure function of the mode, the name and the pipe's index. */
export interface Course {
  mode: Mode;
  name: string;
  seed: number;
  stage?: Stage;
  /** What the stage's pieces do, and its crashes. The rest of the game reaches them only through here, so it loads without them. */
  layout?: Layout;
  restarts?: Restarts;
}

/** Throws a `Refusal` if the mode's names hold data, and this one's is bad. */
export function createCourse(mode: Mode, typedName: string): Course {
  // Keyboards spell an accented letter in two ways; both must name one course.
  const name = typedName.normalize();
  return { mode, name, seed: hashText(name), ...mode.build?.(name) };
}

export function freshCourse(mode: Mode, random: Random): Course {
  return createCourse(mode, Math.floor(random() * 0x8000_0000).toString(36));
}

/** The distance flown when the bird is at the middle of a gate. */
export function gateDistance(gate: number): number {
  return FIRST_GATE + gate * PIPE_SPACING;
}

export function nearestGate(distance: number): number {
  return Math.max(0, Math.floor((distance - FIRST_GATE) / PIPE_SPACING + 0.5));
}

export function gapY({ mode, seed }: Course, gate: number, distance: number): number {
  return mode.gapY(seed, gate, distance);
}

export function gapHalf({ stage }: Course, gate: number): number {
  return stage?.gates[gate] ? stage.gates[gate].opening / 2 : GAP_HALF_HEIGHT;
}
