import { hashText, type Random } from '../../engine/random.ts';
import type { Mode } from '../modes/mode.ts';
import type { Layout, Terrain } from '../stages/layout.ts';
import { GAP_HALF_HEIGHT } from './constants.ts';
import { BIRD, type Form } from './forms.ts';
import { nextGate } from './gates.ts';
import type { Pipe } from './outline.ts';
import { pairOf } from './outline.ts';

/** What is flown. Every pipe is a pure function of the mode, the name and the pipe's index. */
export interface Course {
  mode: Mode;
  name: string;
  seed: number;
  /** The score at the finish line, or `Infinity`. */
  gates: number;
  /** A stage has a finish, and is scored by crashes. Any other course is scored by gates. */
  stage?: Layout;
  /** Its gates and pieces, if they are more than the classic's pipes. */
  terrain?: Terrain;
  /** Of a Daily. */
  date?: string;
}

/** Throws a `Refusal` if the name should hold a stage and does not. */
export function createCourse(mode: Mode, typedName: string): Course {
  // Keyboards spell an accented letter in two ways; both must name one course.
  const name = typedName.normalize();
  const stage = mode.stageOf?.(name);
  return {
    mode,
    name,
    seed: hashText(name),
    gates: stage?.gates.length ?? mode.gates,
    stage,
    terrain: stage ?? mode.terrainOf?.(name),
    date: mode.dateIn?.(name),
  };
}

/** Begins every name that the game makes up, so that none is taken for a name that a player typed. */
export const FRESH_MARK = '~';

export function freshCourse(mode: Mode, random: Random): Course {
  return createCourse(
    mode,
    FRESH_MARK + (mode.freshPrefix ?? '') + Math.floor(random() * 0x8000_0000).toString(36),
  );
}

export function gapY({ mode, seed, terrain }: Course, gate: number, distance: number): number {
  return terrain ? terrain.gapY(gate, distance) : mode.gapY(seed, gate, distance);
}

export function pipesAt({ terrain }: Course, gate: number): readonly Pipe[] {
  return terrain?.pipesAt(gate) ?? pairOf(GAP_HALF_HEIGHT);
}

/** The form in which every bird is at a distance. It changes just past a gate's middle. */
export function formAt({ terrain }: Course, distance: number): Form {
  const section = terrain?.sectionAt(distance);
  return section?.layout.formTo(nextGate(distance) - section.shift) ?? BIRD;
}
