/** How a bird holds itself in each form, and which frame of its costume it wears. */

import { frameAt } from '../../canvas/sprite-sheet.ts';
import { inQuad, outQuad } from '../../engine/easing.ts';
import { clamp, lerp, progress, TURN } from '../../engine/math.ts';
import { outBack } from '../../engine/more-easing.ts';
import { TICKS_PER_SECOND } from '../../game/rules/constants.ts';
import { roomAt } from '../../game/rules/course-queries.ts';
import type { FormName } from '../../game/rules/forms.ts';
import type { Run } from '../../game/rules/run.ts';
import { flyingPose, type Pose, WING_DOWN, WING_LEVEL, WING_UP } from '../bird-pose.ts';
import { ticksSinceChange } from './changes.ts';

export interface Motion
  extends Pick<Run, 'course' | 'distance' | 'form' | 'direction' | 'velocity' | 'isResting' | 'ending'> {
  /** In seconds. */
  sincePress: number;
  /** It has yet to set off, after a crash. */
  isWaiting: boolean;
}

/** A pose with a scale across and down, which may be negative. */
type Stance = Pose & { scale?: [number, number] };

/** A new costume swells by this share, and shrinks back. */
const POP = 0.45;
const POP_TICKS = 30;

/** A little under its true 45°, so that its nose keeps out of a pipe that it clears. */
const ROCKET_TILT = 38;
const ROCKET_TURN_SECONDS = 0.14;
/** In world pixels. The rider and the bat are drawn off their hit circle, which then lies in the middle of the whole. */
const RIDER_HEIGHT = 6;
const LEG_LENGTH = 12;
const KICK_SECONDS = 0.4;
const FLIP_SECONDS = 0.14;
/** Its legs change sides slowly, or that would hide the start of its leap. */
const CROSSING_SECONDS = 0.3;
/** World pixels to a frame of the bat's run. */
const STRIDE = 8;

/** While it waits, it points the way that its first press will send it. */
function rocket({ ending, direction, isResting, sincePress, isWaiting }: Motion, seconds: number): Stance {
  const turned = progress(sincePress, 0, ROCKET_TURN_SECONDS);
  const flames = ending ? [1] : isWaiting ? [1, 2] : turned < 1 ? [5, 6] : [3, 4];
  const heading = isWaiting ? -0.5 : isResting ? 0 : lerp(0.3, 1, outBack(turned));
  const stretch = isWaiting ? 0 : 0.14 * (1 - turned);
  return {
    costume: { sprite: 'rocketCostume', frame: frameAt(flames, 15, seconds) },
    wing: WING_UP,
    tilt: direction * heading * ROCKET_TILT,
    bob: (isWaiting ? 2 * Math.sin(TURN * seconds) : 0) - RIDER_HEIGHT,
    scale: [1 + stretch, 1 - stretch],
  };
}

function diver({ form, velocity, isResting, sincePress, isWaiting }: Motion, seconds: number): Stance {
  const isKicking = !isWaiting && sincePress < KICK_SECONDS;
  const isAfloat = isWaiting || isResting;
  const speed = sincePress ? velocity : -form.push;
  const stretch = isKicking ? 0.16 * (1 - outQuad(sincePress / KICK_SECONDS)) : 0;
  return {
    costume: {
      sprite: 'diverCostume',
      frame: isKicking ? frameAt([2, 3, 4, 5], 20, sincePress) : frameAt([1, 2, 1, 4], 4, seconds),
    },
    wing: isKicking ? frameAt([WING_UP, WING_LEVEL], 5, sincePress) : WING_DOWN,
    tilt: isAfloat ? 6 * Math.cos(3 * seconds) : clamp(speed / 4, -30, 42),
    bob: isAfloat ? 3 * Math.sin(3 * seconds) : 0,
    scale: [1 + stretch, 1 - stretch],
  };
}

/** In degrees, of the roof or the floor that a bat is on. */
function slopeUnder({ course: { terrain }, distance, direction }: Motion): number {
  if (!terrain) return 0;
  const [behind, ahead] = [-2, 2].map((step) => roomAt(terrain, distance + step)[Number(direction > 0)]);
  return Number.isFinite(ahead - behind) ? (Math.atan2(ahead - behind, 4) * 360) / TURN : 0;
}

/** Its feet point the way that it is pulled. */
function bat(motion: Motion, seconds: number): Stance {
  const { distance, direction, isResting, sincePress, isWaiting } = motion;
  const flipped = isWaiting ? 1 : progress(sincePress, 0, FLIP_SECONDS);
  const crossed = isWaiting || isResting ? 1 : inQuad(progress(sincePress, 0, CROSSING_SECONDS));
  const beat = frameAt([7, 6], 12, isWaiting ? seconds : sincePress);
  const frame = !isResting ? beat : isWaiting ? 1 : frameAt([2, 3, 4, 5], 1 / STRIDE, distance);
  const breath = isWaiting ? 0.03 * Math.sin(3 * seconds) : 0;
  return {
    costume: { sprite: 'batCostume', frame },
    wing: isResting ? WING_LEVEL : beat === 6 ? WING_UP : WING_DOWN,
    tilt: isResting && !isWaiting ? clamp(slopeUnder(motion), -35, 35) : 0,
    bob: -direction * LEG_LENGTH * lerp(-1, 1, crossed),
    scale: [lerp(1.15, 1, flipped), direction * (lerp(0.4, 1, outBack(flipped)) + breath)],
  };
}

const STANCES: Record<FormName, (motion: Motion, seconds: number) => Stance> = {
  bird: ({ sincePress }) => flyingPose(sincePress),
  rocket,
  diver,
  bat,
};

/** Undefined for a bird that has flown on its own wings since the last gate but one. */
export function formPose(motion: Motion, seconds: number, isCalm: boolean): Pose | undefined {
  const sinceChange = motion.isWaiting ? Infinity : ticksSinceChange(motion);
  if (motion.form.name === 'bird' && sinceChange === Infinity) return undefined;
  // A form that begins with a push looks as if the player had pressed.
  const sincePress = Math.min(
    motion.sincePress,
    motion.form.entry ? sinceChange / TICKS_PER_SECOND : Infinity,
  );
  const { scale = [1, 1], ...pose } = STANCES[motion.form.name]({ ...motion, sincePress }, seconds);
  const size = isCalm ? 1 : 1 + POP * (1 - outBack(progress(sinceChange, 0, POP_TICKS)));
  return { ...pose, more: `scale(${scale.map((each) => each * size)})` };
}
