import { hashText, type Random } from '../../engine/random.ts';
import type { Mode } from '../modes/mode.ts';
import type { Layout } from '../stages/layout.ts';
import { GAP_HALF_HEIGHT } from './constants.ts';
import type { Pipe } from './outline.ts';
import { pairOf } from './outline.ts';

/** What is flown. Every pipe is a pure function of the mode, the name and the pipe's index. */
export interface Course {
  mode: Mode;
  name: string;
  seed: number;
  /** The score at the finish line, or `Infinity`. */
  gates: number;
  /** On a stage a crash costs one gate. On any other course it ends the run. */
  stage?: Layout;
}

/** Throws a `Refusal` if the name should hold a stage and does not. */
export function createCourse(mode: Mode, typedName: string): Course {
  // Keyboards spell an accented letter in two ways; both must name one course.
  const name = typedName.normalize();
  const stage = mode.stageOf?.(name);
  return { mode, name, seed: hashText(name), gates: stage?.gates.length ?? mode.gates, stage };
}

/** Begins every name that the game makes up, so that none is taken for a name that a player typed. */
export const FRESH_MARK = '~';

export function freshCourse(mode: Mode, random: Random): Course {
  return createCourse(mode, FRESH_MARK + Math.floor(random() * 0x8000_0000).toString(36));
}

export function gapY({ mode, seed, stage }: Course, gate: number, distance: number): number {
  return stage ? stage.gapY(gate, distance) : mode.gapY(seed, gate, distance);
}

export function pipesAt({ stage }: Course, gate: number): readonly Pipe[] {
  return stage?.pipesAt(gate) ?? pairOf(GAP_HALF_HEIGHT);
}
