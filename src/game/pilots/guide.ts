import { clamp } from '../../engine/math.ts';
import { FASTEST_FALL, GRAVITY, PIPE_REACH, SCROLL_SPEED, TICKS_PER_SECOND } from '../rules/constants.ts';
import { gapY, pipesAt } from '../rules/course.ts';
import { gateAhead } from '../rules/course-queries.ts';
import { gateDistance } from '../rules/gates.ts';
import { copyRun, fly, type Run } from '../rules/run.ts';
import { timeScaleAt } from '../rules/timing.ts';
import type { PathPlanner } from './path-planner.ts';

/** All that the guide tone tells a player who flies by ear. */
export interface GuideReading {
  /** 1 far from the point at which to press, falling to 0 at that point and past it. */
  pitch: number;
  /** The next pipe is about half a second away. */
  pipeNear: boolean;
}

const MARK_BELOW_MIDDLE = 23;
const PITCH_RANGE = 130;
/** Aim on once the player's flap will land at the pipe's far edge; any later leaves too little time. */
const AIM_ON_AFTER = PIPE_REACH - 3;
const WARNING_DISTANCE = 60;

function heightAboveGap(run: Run, gate: number, reaction: number): number {
  const mark = gapY(run.course, gate, gateDistance(gate)) + MARK_BELOW_MIDDLE;
  return mark - (run.y + Math.min(run.velocity + (GRAVITY * reaction) / 2, FASTEST_FALL) * reaction);
}

/** Winds, pads and forms change a fall, so among pieces it is flown rather than reckoned. */
function leewayOnPath(run: Run, path: PathPlanner, reaction: number): number {
  const ticks = Math.round(reaction * timeScaleAt(run.course, run.tick) * TICKS_PER_SECOND);
  const soon = fly(copyRun(run), [], run.tick + ticks);
  return path.leeway(soon);
}

/** `reaction` is the player's delay in game seconds: the tone tells where the bird is about to be. */
export function readGuide(run: Run, reaction: number, path?: PathPlanner): GuideReading {
  const gate = gateAhead(run, AIM_ON_AFTER - SCROLL_SPEED * reaction);
  const height = path ? leewayOnPath(run, path, reaction) : heightAboveGap(run, gate, reaction);
  return {
    pitch: clamp(height / PITCH_RANGE, 0, 1),
    pipeNear:
      pipesAt(run.course, gate).length > 0 &&
      gateDistance(gate) - run.distance < PIPE_REACH + WARNING_DISTANCE,
  };
}
