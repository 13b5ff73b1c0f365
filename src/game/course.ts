import { hashText, type Random } from '../engine/random.ts';
import type { Mode } from './modes/mode.ts';
import { FIRST_GATE, PIPE_SPACING } from './rules.ts';

/** Every pipe is a pure function of the mode, the name and the pipe's index. */
export interface Course {
  mode: Mode;
  name: string;
  seed: number;
}

export function createCourse(mode: Mode, typedName: string): Course {
  // Keyboards spell an accented letter in two ways; both must name one course.
  const name = typedName.normalize();
  return { mode, name, seed: hashText(name) };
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
