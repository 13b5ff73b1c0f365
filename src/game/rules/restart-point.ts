/** Where a bird waits after a crash. Its first press does what any press does, so it waits where that press is a good one. */

import { PIPE_REACH, PIPE_SPACING } from './constants.ts';
import { type Course, formAt, gapY } from './course.ts';
import { gateDistance } from './gates.ts';
import { copyRun, fly, type Run, startRun } from './run.ts';

/** This centres the arc of a flap, or of a dive, on the gap. */
const HALF_AN_ARC = 22;
/** A gap that moves is taken where it will be when the bird is halfway out of it. */
const HALFWAY_OUT = PIPE_REACH / 2;

/** The tick to which one press takes a waiting bird, up to the next gate's. */
function reachOfOnePress(waiting: Run): number {
  return fly(copyRun(waiting), [waiting.tick], waiting.tick + PIPE_SPACING).tick;
}

/** A bird that waits in the last gate passed, at that gate's tick and in the next gate's form; with none passed, at the start. */
export function restartPoint(course: Course, score: number): Run {
  if (!score) return startRun(course);
  const gate = score - 1;
  const tick = gateDistance(gate);
  const form = formAt(course, tick + 1);
  const middle = gapY(course, gate, tick + HALFWAY_OUT);
  const waiting = (direction: number, y: number): Run =>
    Object.assign(startRun(course), { tick, distance: tick, lastFlap: tick, score, form, direction, y });
  if (!form.turns) return waiting(form.direction, middle + form.direction * HALF_AN_ARC);
  // A rocket or a bat hovers, and its press sends it whichever way is clear for longer.
  const [rising, dropping] = [waiting(1, middle), waiting(-1, middle)];
  return reachOfOnePress(rising) >= reachOfOnePress(dropping) ? rising : dropping;
}
