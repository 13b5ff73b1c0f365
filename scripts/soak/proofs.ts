import assert from 'node:assert/strict';
import { hasWayOn } from '../../src/game/flight/restart.ts';
import type { Corridor } from '../../src/game/pilots/corridor.ts';
import type { Course } from '../../src/game/rules/course.ts';
import { restartPoint } from '../../src/game/rules/restart-point.ts';
import { replay } from '../../src/game/rules/run.ts';

const FIVE_A_SECOND = 24;

function nameOf({ mode, name }: Course): string {
  return `${mode.id} course "${name}"`;
}

/** That the solver's flaps pass so many gates with no crash, at a pace that a person can keep. */
export function proveFlight(course: Course, gates: number, flaps: number[] = []): number[] {
  assert(replay(course, flaps).score >= gates, `${nameOf(course)} was not passed`);
  assert(
    flaps.every((tick, i) => !i || tick - flaps[i - 1] >= FIVE_A_SECOND),
    `${nameOf(course)} needs more than 5 flaps a second`,
  );
  return flaps;
}

/** That there is a way on with any score from one up to another. */
export function proveRestarts(course: Course, from: number, to: number, corridor?: Corridor): void {
  for (let score = from; score < to; score++)
    assert(
      hasWayOn(restartPoint(course, score), corridor),
      `${nameOf(course)} dooms a restart after ${score} gates`,
    );
}
