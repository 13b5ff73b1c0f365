/** A flight is its inputs: flying them again is the only source of its score, crashes and seeds. */

import { completed, type Slices } from '../../engine/slices.ts';
import { PIPE_SPACING } from '../rules/constants.ts';
import type { Course } from '../rules/course.ts';
import { canRestart, type Run, startRun, step } from '../rules/run.ts';
import { type Figures, figuresOf, remember, runAt, type Try, tryAfter, tryFrom } from './try.ts';

/** An hour must not freeze the page. */
const TICKS_A_SLICE = 100 * PIPE_SPACING;

/** Works out in slices all that a bird can meet in its next gate's time. */
function* preparingAt({ course, tick }: Run): Slices {
  for (const ahead of [1, PIPE_SPACING])
    yield* course.terrain?.sectionAt(tick + ahead).layout.preparing() ?? [];
}

export interface Followed {
  tries: Try[];
  /** Where the last try stands. */
  run: Run;
}

/** Flies inputs as far as `ticks` on the flight's clock. */
export function* following(course: Course, inputs: readonly number[], ticks = Infinity): Slices<Followed> {
  const tries = [tryFrom(startRun(course))];
  for (let next = 0; ; ) {
    const latest = tries[tries.length - 1];
    const run = runAt(latest, 0);
    // However long the bird waits, the next input sets it off.
    if (next < inputs.length) latest.clockAhead = inputs[next] - run.tick;
    while (!run.ending && run.tick + latest.clockAhead < ticks) {
      if (run.tick % PIPE_SPACING === 0) yield* preparingAt(run);
      const flap = next < inputs.length && inputs[next] <= run.tick + latest.clockAhead;
      if (flap) {
        latest.flaps.push(run.tick);
        next++;
      }
      step(run, flap);
      remember(latest, run);
      if (run.tick % TICKS_A_SLICE === 0) yield;
    }
    // Every try uses up an input, so no list can go on for ever.
    if (!canRestart(run) || !(inputs[next] < ticks)) return { tries, run };
    tries.push(tryAfter(latest, run));
    yield;
  }
}

/** Inputs that stop short end in a crash. */
export function judge(course: Course, inputs: readonly number[]): Figures {
  const { tries, run } = completed(following(course, inputs));
  return figuresOf(tries, run);
}

export function crashesByGate({ gates }: Course, { crashGates }: Figures): number[] {
  const crashes: number[] = Array(gates).fill(0);
  for (const gate of crashGates) crashes[Math.min(gate, gates - 1)]++;
  return crashes;
}
