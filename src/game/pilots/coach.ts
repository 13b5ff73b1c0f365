import { type Point, progress } from '../../engine/math.ts';
import type { Flyer } from '../flight/flyer.ts';
import { CRASHED } from '../rules/bird-state.ts';
import { BIRD_RADIUS, GROUND_Y, PIPE_REACH, PIPE_SPACING, TICKS_PER_SECOND } from '../rules/constants.ts';
import { type Course, gapY, pipesAt } from '../rules/course.ts';
import { gateAhead } from '../rules/course-queries.ts';
import { gateDistance, nearestGate } from '../rules/gates.ts';
import { copyRun, fly, type Run, step } from '../rules/run.ts';
import { pipeFacing } from '../stages/gate.ts';
import { SHORTEST_FLAP_GAP, solveFrom } from './solver.ts';

const MISSING = { bird: 'missing', rocket: 'missingTurn', diver: 'missingDive', bat: 'missingTurn' } as const;

/** One change to a run, by what was wrong with it. */
interface Edit {
  fault: 'early' | 'late' | 'extra' | (typeof MISSING)[keyof typeof MISSING];
  /** The tick of the flap to move or leave out, and of the flap to make instead. */
  wrong?: number;
  right?: number;
}

export interface Advice extends Omit<Edit, 'fault'> {
  /** `high` and `low` are all that can be said where no one change would do. */
  fault: Edit['fault'] | 'high' | 'low';
  /** A moment before the better flight parts from the real one, its flaps from there on, and the distance that is safe. */
  better?: { from: Run; flaps: number[]; goal: number };
}

const LOOK_BACK_TICKS = 2 * TICKS_PER_SECOND;
/** Only a flap this close behind the crash can be shown beside it on a phone. */
export const IN_VIEW = 120;
/** A bird that fell this far short of its gate had only to stay up a little further. */
const FAR_SHORT = 140;
const STAY_UP = 50;
/** How far a flap may be moved, in ticks. A smaller shift is too fine to see or to make on purpose. */
const SHIFTS = Array.from({ length: 23 }, (_, i) => i + 8);
/** How long before the crash an extra flap might come. The last instant would often do, but is no advice. */
const EXTRA_FLAPS = Array.from({ length: 70 }, (_, i) => i + 1).sort(
  (a, b) => Math.abs(a - 18) - Math.abs(b - 18),
);
/** A flap this soon before a low crash was meant to prevent it. */
const JUST_FLAPPED_TICKS = 30;
/** How far back, in ticks, the solver may take over where no one change would do. */
const TAKE_OVERS = [60, 120, 240, 480];
const SOLVER_BUDGET = 60;

/** Moves each of the `movable` flaps later (1) or earlier (-1), but not past its neighbours. */
function shifts(flaps: number[], movable: number[], way: 1 | -1): Edit[] {
  const fault = way > 0 ? 'early' : 'late';
  return SHIFTS.flatMap((shift) =>
    movable
      .filter((wrong) => shift < Math.abs((flaps[flaps.indexOf(wrong) + way] ?? way * Infinity) - wrong))
      .map((wrong): Edit => ({ fault, wrong, right: wrong + way * shift })),
  );
}

/** The changes to try, likeliest first. Each must fit the crash: a bird that was too high is never told "too late". */
function edits(flaps: number[], movable: number[], crash: Run, isHigh: boolean): Edit[] {
  const { tick, form, direction } = crash;
  const sinceFlap = tick - (flaps.at(-1) ?? 0);
  const added = EXTRA_FLAPS.filter((before) => before < sinceFlap).map(
    (before): Edit => ({ fault: MISSING[form.name], right: tick - before }),
  );
  const sooner = sinceFlap < JUST_FLAPPED_TICKS ? [...shifts(flaps, movable, -1), ...added] : added;
  const later = [...shifts(flaps, movable, 1), ...movable.map((wrong): Edit => ({ fault: 'extra', wrong }))];
  // Where a press turns the bird, a change of either kind can move it either way.
  if (form.turns) return [...sooner, ...later];
  return isHigh === direction > 0 ? later : sooner;
}

function edited(flaps: number[], { wrong, right }: Edit): number[] {
  return [...flaps.filter((tick) => tick !== wrong), ...(right ? [right] : [])].sort((a, b) => a - b);
}

function reaches(run: Run, goal: number): boolean {
  while (!run.ending && run.distance < goal) step(run, false);
  return run.ending !== CRASHED;
}

/** Whether the bird was above the way through: it hit a hazard from below, or a pipe that hangs over a gap. */
function wasHigh(crash: Run, gate: number): boolean {
  const { course, y, distance } = crash;
  const hazard = course.terrain?.hazardTouching(crash);
  if (hazard) return y > hazard.y;
  const pipe = pipeFacing(pipesAt(course, gate), y - gapY(course, gate, distance));
  return y + BIRD_RADIUS < GROUND_Y && pipe?.side === -1;
}

function* takeOver(flyer: Flyer, goal: number): Generator<void, Advice['better']> {
  for (const back of TAKE_OVERS) {
    const from = flyer.runAt(Math.max(flyer.takeOff + 1, flyer.run.tick - back));
    const flaps = solveFrom(from, from.tick, goal, SOLVER_BUDGET);
    if (flaps) return { from, flaps, goal };
    yield;
  }
  return undefined;
}

/**
 * Finds a small single change that takes the bird right through the gate it failed at, or else a whole
 * better flight. It yields after each try, so the caller can spread the work over frames.
 */
export function* advise(flyer: Flyer): Generator<void, Advice> {
  const crash = flyer.run;
  const gate = gateAhead(crash, PIPE_REACH);
  const isFarShort = gateDistance(gate) - crash.distance > FAR_SHORT;
  const goal = isFarShort ? crash.distance + STAY_UP : gateDistance(gate) + PIPE_REACH;
  const isHigh = wasHigh(crash, gate);
  // The flap that sets the bird off starts the clock, so it cannot move.
  const { takeOff } = flyer;
  const from = flyer.runAt(Math.max(takeOff, crash.tick - LOOK_BACK_TICKS));
  const recent = flyer.flaps.filter((tick) => tick >= from.tick);
  const movable = recent
    .filter((tick) => tick > takeOff && crash.distance - flyer.runAt(tick).distance <= IN_VIEW)
    .reverse();
  let needingMore: Advice | undefined;
  for (const edit of edits(recent, movable, crash, isHigh)) {
    const flaps = edited(recent, edit);
    const last = flaps.at(-1) ?? 0;
    const run = fly(copyRun(from), flaps, Math.max(crash.tick, last + 1));
    if (run.ending === CRASHED) continue;
    if (reaches(copyRun(run), goal)) return { ...edit, better: { from, flaps, goal } };
    // Later flaps must leave a person time to make them, or any crash would be a hair's breadth away.
    const more =
      !needingMore && solveFrom(run, Math.max(crash.tick, last) + SHORTEST_FLAP_GAP, goal, SOLVER_BUDGET);
    // The advice "one more flap" must not need several.
    if (more && (edit.wrong || more.length < 2))
      needingMore = { ...edit, better: { from, flaps: [...flaps, ...more], goal } };
    yield;
  }
  if (needingMore) return needingMore;
  const better = yield* takeOver(flyer, goal);
  // The words go with the line, which may take a fork's other gap.
  const goesLower = better ? fly(copyRun(better.from), better.flaps, crash.tick).y > crash.y : isHigh;
  return { fault: goesLower ? 'high' : 'low', better };
}

/** Where to draw a point of a flight while the pipes are shown as they are at `distance`: near a gate, it moves with them. */
export function besidePipesAt(course: Course, distance: number, { x, y }: Point): Point {
  const gate = nearestGate(x);
  const nearness = progress(Math.abs(x - gateDistance(gate)), PIPE_SPACING / 2, PIPE_REACH);
  return { x, y: y + nearness * (gapY(course, gate, distance) - gapY(course, gate, x)) };
}
