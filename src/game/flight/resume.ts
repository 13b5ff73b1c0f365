/** Takes up a flight that was left. Leaving is not a crash, and sheds none. */

import { completed } from '../../engine/slices.ts';
import type { Course } from '../rules/course.ts';
import { gateDistance } from '../rules/gates.ts';
import { type Run, step } from '../rules/run.ts';
import type { Flight } from '../save/schema.ts';
import { seedsIn } from '../stages/pieces/index.ts';
import { seedReach } from '../stages/pieces/seed.ts';
import { startOf } from '../stages/sections.ts';
import { recalling } from './flight.ts';
import { Flyer } from './flyer.ts';
import { canBeSaved, hasWayOn } from './restart.ts';
import { cutAt, runAt, type Try, takeOffOf } from './try.ts';

/** The last gate passed, or else the last seed that the bird has come to, since none is flown twice. */
function settledUntil({ course, score, tick }: Run): number {
  const section = course.terrain?.sectionAt(tick);
  const seeds = section
    ? seedsIn(section.layout.pieces).map((seed) => seedReach(seed).map((x) => x + startOf(section)))
    : [];
  const reached = seeds.filter(([from]) => from < tick).map(([, to]) => Math.min(to, tick));
  return Math.max(score ? gateDistance(score - 1) : 0, ...reached);
}

/**
 * Only a crash can move a bird back in its inputs. So the try is cut where it is settled, and glides on to the first
 * moment at which a flap is safe.
 */
function waitingOnOwnPath(tries: readonly Try[], left: Run): Flyer {
  const latest = tries[tries.length - 1];
  const run = runAt(latest, settledUntil(left));
  const cut = cutAt(latest, run.tick);
  while (run.tick > takeOffOf(cut) && !run.ending && !hasWayOn(run)) step(run, false);
  return new Flyer([...tries.slice(0, -1), cut], run.tick);
}

/** The bird waits at its last gate. Its run has ended only if it was Migration's last, and was bound to crash. */
export function resume(course: Course, { flaps, ticks }: Pick<Flight, 'flaps' | 'ticks'>): Flyer {
  const { tries: shared, run } = completed(recalling(course, flaps, ticks));
  const tries = shared.map((each) => cutAt(each, Infinity));
  const isDoomed = run.ending || !canBeSaved(run);
  const flyer = isDoomed ? new Flyer(tries, Infinity) : waitingOnOwnPath(tries, run);
  flyer.waitAtLastGate();
  return flyer;
}
