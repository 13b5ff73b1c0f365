import { distanceToPolygon } from '../../engine/geometry.ts';
import type { BirdState, Events } from './bird-state.ts';
import { CRASHED, FINISHED, FLAPPED, GRAZED, SCORED } from './bird-state.ts';
import {
  BIRD_RADIUS,
  BIRD_START_Y,
  CEILING_Y,
  GAP_HALF_HEIGHT,
  GRAZE_DISTANCE,
  GROUND_Y,
  PIPE_OUTLINE,
  PIPE_REACH,
  TICKS_PER_SECOND,
} from './constants.ts';
import { type Course, gapY } from './course.ts';
import { BIRD, type Form } from './forms.ts';
import { gateDistance, nearestGate } from './gates.ts';

/** One bird's whole state on a course. */
export interface Run extends BirdState {
  course: Course;
  lastFlap: number;
  score: number;
  grazes: number;
  lastGrazedGate: number;
  /** Where a crash costs a follower: those that have dropped out. */
  lost: number;
  /** The air between bird and pipe at the last tick, up to `GRAZE_DISTANCE`. */
  clearance: number;

  /** `CRASHED` or `FINISHED` once the run is over, 0 until then. */
  ending: Events;
}

export const FIRST_FOLLOWERS = 2;

const TICK = 1 / TICKS_PER_SECOND;
const GRAZE_REACH = PIPE_REACH + GRAZE_DISTANCE;
const SAFE_HEIGHT = GAP_HALF_HEIGHT - BIRD_RADIUS - GRAZE_DISTANCE;

export function startRun(course: Course): Run {
  return {
    course,
    tick: 0,
    distance: 0,
    y: BIRD_START_Y,
    velocity: 0,
    form: BIRD,
    direction: 1,
    isResting: false,
    lastFlap: 0,
    score: 0,
    grazes: 0,
    lastGrazedGate: -1,
    followers: course.mode.crashCost === 'follower' ? FIRST_FOLLOWERS : 0,
    lost: 0,
    clearance: GRAZE_DISTANCE,
    seeds: [],
    crates: [],
    ending: 0,
  };
}

/** A spread would give copies another hidden class, which makes every step four times slower. */
export function copyRun(run: Run): Run {
  return Object.assign(startRun(run.course), run);
}

export function fallFaster(speed: number, { gravity, fastest }: Form = BIRD): number {
  return Math.min(speed + gravity * TICK, fastest);
}

/** Advances a live run by one tick. Players, ghosts, replays and the solver all go through here. */
export function step(run: Run, flap: boolean): Events {
  let events = 0;
  const { form } = run;
  if (flap && run.y >= CEILING_Y) {
    if (form.turns) run.direction *= -1;
    run.velocity = run.direction * form.push;
    run.lastFlap = run.tick;
    events = FLAPPED;
  }
  run.velocity = run.direction * fallFaster(run.direction * run.velocity, form);
  run.y += run.velocity * TICK;
  const { mode, terrain, gates } = run.course;
  run.distance += mode.speed(run.distance) / TICKS_PER_SECOND;
  run.tick++;
  if (terrain) events |= terrain.meet(run);

  const gate = nearestGate(run.distance);
  const clearance = clearanceAt(run, gate);
  if (events & CRASHED || clearance <= 0 || run.y + BIRD_RADIUS >= GROUND_Y) {
    run.ending = CRASHED;
    return events | CRASHED;
  }
  // A graze counts only once the bird is pulling away, so no crash begins with one.
  if (clearance > run.clearance && gate > run.lastGrazedGate) {
    run.lastGrazedGate = gate;
    run.grazes++;
    events |= GRAZED;
  }
  run.clearance = clearance;
  if (run.distance >= gateDistance(run.score)) {
    events |= SCORED;
    if (++run.score === gates) run.ending = FINISHED;
  }
  return events | run.ending;
}

/** Whether a run that has crashed goes on from its last gate. */
export function canRestart({ course, ending, followers }: Run): boolean {
  return ending === CRASHED && (course.mode.crashCost === 'gate' || followers > 0);
}

/** The air between a bird and a gate's pipes, up to `GRAZE_DISTANCE`. */
export function clearanceAt({ course, distance, y }: Run, gate: number): number {
  const across = distance - gateDistance(gate);
  if (Math.abs(across) >= GRAZE_REACH) return GRAZE_DISTANCE;
  // Every pipe has the outline of the classic's lower one, mirrored or moved. So only one height matters.
  const below = y - gapY(course, gate, distance);
  const away = course.terrain?.heightOnOutline(gate, below) ?? Math.abs(below);
  if (away <= SAFE_HEIGHT) return GRAZE_DISTANCE;
  return Math.min(GRAZE_DISTANCE, distanceToPolygon(PIPE_OUTLINE, across, away) - BIRD_RADIUS);
}

/** Flies on with the given flap ticks, to the run's end or until `untilTick` is next. */
export function fly(run: Run, flaps: readonly number[], untilTick = Infinity): Run {
  let next = flaps.findIndex((tick) => tick >= run.tick);
  if (next < 0) next = flaps.length;
  while (!run.ending && run.tick < untilTick) {
    const flap = next < flaps.length && flaps[next] === run.tick;
    if (flap) next++;
    step(run, flap);
  }
  return run;
}

/** A run is its inputs: this is the only source of a score. */
export function replay(course: Course, flaps: readonly number[]): Run {
  return fly(startRun(course), flaps);
}
