/** Simulated players, each as a function that flies a waiting bird on until its run ends. */

import { TURN } from '../../src/engine/math.ts';
import type { Random } from '../../src/engine/random.ts';
import { type Figures, figuresOf, runAt, tryAfter, tryFrom } from '../../src/game/flight/try.ts';
import { readGuide } from '../../src/game/pilots/guide.ts';
import type { PathPlanner } from '../../src/game/pilots/path-planner.ts';
import { flyAsPilot } from '../../src/game/pilots/pilot.ts';
import { TICKS_PER_SECOND } from '../../src/game/rules/constants.ts';
import type { Course } from '../../src/game/rules/course.ts';

import { canRestart, type Run, startRun, step } from '../../src/game/rules/run.ts';
import { timeScaleAt } from '../../src/game/rules/timing.ts';
import { sightedAim } from './sighted.ts';

export type Player = (run: Run, random: Random, path?: PathPlanner) => void;

const BEGINNER_MS = 45;
const LISTENING_SPEED = 0.5;
const JITTER_MS = 30;
const GIVES_UP_AFTER = 200;

function pilot(errorMs: number): Player {
  return (run, random, path) => {
    step(run, true);
    flyAsPilot(run, errorMs, random, Infinity, path?.aim);
  };
}

export const beginner: Player = pilot(BEGINNER_MS);

/** It knows only what it has seen. See `sighted.ts`. */
export const sighted: Player = (run, random) => {
  const aim = run.course.terrain && sightedAim(run, run.course.terrain);
  step(run, true);
  flyAsPilot(run, BEGINNER_MS, random, Infinity, aim);
};

export const expert: Player = pilot(20);

function normalDeviate(random: Random): number {
  return Math.sqrt(-2 * Math.log(1 - random())) * Math.cos(random() * TURN);
}

/**
 * Plays at half speed, hearing only the guide's pitch, which assumes a reaction of `assumedMs`. It presses
 * `lateMs` after the mark sounds, give or take 30 ms, and listens again once it has pressed.
 */
export function listener({ lateMs = 200, assumedMs = 200, gates = Infinity } = {}): Player {
  return (run, random, path) => {
    let pressAt: number | undefined = run.tick;
    while (!run.ending && run.score < gates) {
      const pressing: boolean = pressAt !== undefined && run.tick >= pressAt;
      step(run, pressing);
      if (pressing) pressAt = undefined;
      if (pressAt !== undefined || readGuide(run, (assumedMs / 1000) * LISTENING_SPEED, path).pitch > 0)
        continue;
      const ticksPerMs = (TICKS_PER_SECOND * LISTENING_SPEED * timeScaleAt(run.course, run.tick)) / 1000;
      pressAt = run.tick + Math.floor((lateMs + JITTER_MS * normalDeviate(random)) * ticksPerMs);
    }
  };
}

/** One whole flight, through every restart. */
export function flyThrough(
  player: Player,
  course: Course,
  random: Random,
  path: PathPlanner | undefined,
  start: Run = startRun(course),
): Figures {
  const tries = [tryFrom(start)];
  for (;;) {
    const latest = tries[tries.length - 1];
    const run = runAt(latest, 0);
    player(run, random, path);
    if (!canRestart(run) || tries.length > GIVES_UP_AFTER) return figuresOf(tries, run);
    tries.push(tryAfter(latest, run));
  }
}
