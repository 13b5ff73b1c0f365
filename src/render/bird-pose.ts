import { frameAt } from '../canvas/sprite-sheet.ts';
import { progress, TURN } from '../engine/math.ts';
import type { SpriteName } from './art.ts';

export const WING_UP = 0;
export const WING_LEVEL = 1;
export const WING_DOWN = 2;

const DOWNSTROKE_SECONDS = 0.1;
const NOSE_DIVE_SECONDS = 0.6;

export interface Pose {
  sprite?: 'moods';
  /** Its first frame lies over the bird, and this one behind. */
  costume?: { sprite: SpriteName; frame: number };
  /** The sprite's frame. */
  wing: number;
  /** Degrees, clockwise. */
  tilt: number;
  /** World pixels, downward. */
  bob: number;
  /** World pixels, forward. */
  lean?: number;
  /** A further CSS scale, such as a squash. */
  more?: string;
}

export function waitingPose(seconds: number): Pose {
  const wing = frameAt([WING_UP, WING_LEVEL, WING_DOWN, WING_LEVEL], 4 / 0.375, seconds);
  return { wing, tilt: 0, bob: 4 * Math.sin((seconds / 0.75) * TURN) };
}

/** The wing is down only just after a flap, so every press shows. */
export function flyingPose(sinceFlap: number): Pose {
  const gliding = sinceFlap < NOSE_DIVE_SECONDS ? frameAt([WING_UP, WING_LEVEL], 10, sinceFlap) : WING_LEVEL;
  return {
    wing: sinceFlap < DOWNSTROKE_SECONDS ? WING_DOWN : gliding,
    tilt:
      -20 +
      20 * progress(sinceFlap, 0.42, NOSE_DIVE_SECONDS) +
      90 * progress(sinceFlap, NOSE_DIVE_SECONDS, 0.82),
    bob: 0,
  };
}
