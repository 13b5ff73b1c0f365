/** Simulated players, each as a function that flies a waiting bird on until its run ends. */

import { TURN } from '../../src/engine/math.ts';
import type { Random } from '../../src/engine/random.ts';
import { restartPoint } from '../../src/game/flight/restart.ts';
import { readGuide } from '../../src/game/pilots/guide.ts';
import type { PathPlanner } from '../../src/game/pilots/path-planner.ts';
import { flyAsPilot } from '../../src/game/pilots/pilot.ts';
import { FINISHED } from '../../src/game/rules/bird-state.ts';
import { TICKS_PER_SECOND } from '../../src/game/rules/constants.ts';
import type { Course } from '../../src/game/rules/course.ts';
import { type Run, step } from '../../src/game/rules/run.ts';
import { timeScaleAt } from '../../src/game/rules/timing.ts';

export type Player = (run: Run, random: Random, path?: PathPlanner) => void;

const LISTENING_SPEED = 0.5;
const JITTER_MS = 30;
const GIVES_UP_AFTER = 200;

function pilot(errorMs: number): Player {
  return (run, random, path) => {
    step(run, true);
    flyAsPilot(run, errorMs, random, Infinity, path?.aim);
  };
}

export const beginner: Player = pilot(45);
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

/** The crashes of one whole flight through a stage. */
export function crashesOf(
  player: Player,
  course: Course,
  random: Random,
  path: PathPlanner | undefined,
): number {
  let crashes = 0;
  for (let score = 0; crashes < GIVES_UP_AFTER; crashes++) {
    const run = restartPoint(course, score);
    player(run, random, path);
    if (run.ending === FINISHED) break;
    score = run.score;
  }
  return crashes;
}
