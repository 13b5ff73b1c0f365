/** What a bird's face and body say about its flight. */

import { inOutQuad, outQuad } from '../../engine/easing.ts';
import { lerp, progress, wrap } from '../../engine/math.ts';
import { GLIDE_TICKS, RESTING_Y, STUCK_TICKS } from '../../game/flight/aftermath.ts';
import type { Flyer } from '../../game/flight/flyer.ts';
import type { Race, Racer } from '../../game/flight/race.ts';
import type { Tree } from '../../game/missions/tree.ts';
import { CRASHED, FINISHED } from '../../game/rules/bird-state.ts';
import { contactPoint } from '../../game/rules/course-queries.ts';
import { nearestGate } from '../../game/rules/gates.ts';
import { type Pose, WING_DOWN, WING_LEVEL, WING_UP, waitingPose } from '../bird-pose.ts';
import type { BirdStyle } from '../birds.ts';
import { perchAt, shareLanded } from '../tree/landing.ts';
import { paintRacer } from './friends.ts';
import { inMood } from './moods.ts';

const BLINK_EVERY_SECONDS = 2.7;
const BLINK_SECONDS = 0.13;
const SQUASH_SECONDS = 0.16;
/** Only a bird that is dropping like a stone tilts so far. */
const PANIC_TILT = 49;
/** The share of its size that a bird loses against what it hits, and half of that size in world pixels. */
const FLATTENED = 0.36;
const HALF_SIZE = 16;
/** A shorter drop has no room for a somersault. */
const SOMERSAULT_DROP = 60;
/** Friends wait above and below the player's bird, which would hide them. */
const FRIENDS_PERCHES = [-38, 38, 68];
const LEAVES_PERCH_TICKS = 90;
/** In flight a friend drops back by this much, from where the player's bird is this near. */
const [GIVES_WAY, NEAR] = [26, 44];
const HOP = 14;

export function isBlinking(seconds: number): boolean {
  return wrap(seconds, BLINK_EVERY_SECONDS) > BLINK_EVERY_SECONDS - BLINK_SECONDS;
}

/** Flat against the pipe or the ground, which its edge still touches. */
function flattened({ run, ticksOver }: Flyer): Partial<Pose> {
  const contact = contactPoint(run);
  const [across, down] = [contact.x - run.distance, contact.y - run.y];
  const amount = FLATTENED * Math.min(1, 0.6 + ticksOver / 3, (STUCK_TICKS + 3 - ticksOver) / 4);
  const shift = HALF_SIZE * (amount - 0.24);
  const squash =
    Math.abs(across) > Math.abs(down)
      ? { lean: Math.sign(across) * shift * 1.1, more: `scale(${1 - amount},${1 + amount * 0.7})` }
      : { bob: Math.sign(down) * (shift + 2), more: `scale(${1 + amount * 0.7},${1 - amount})` };
  return { wing: WING_UP, tilt: 0, ...squash };
}

function crashed(flyer: Flyer): Partial<Pose> {
  if (flyer.ticksOver < STUCK_TICKS + 3) return flattened(flyer);
  if (flyer.landed) return { wing: WING_DOWN, tilt: 0, bob: -2 };
  const { y } = flyer.run;
  const turned = RESTING_Y - y > SOMERSAULT_DROP ? progress(flyer.position(1).y, y, RESTING_Y) : 0;
  return { wing: WING_UP, tilt: -360 * outQuad(turned) };
}

function flying(
  { run, secondsSinceFlap, aboutToFlap }: Flyer,
  { tilt, more }: Pose,
  seconds: number,
): [Partial<Pose>, 'panic' | 'blink' | undefined] {
  const hasGrazed = run.lastGrazedGate === nearestGate(run.distance);
  const squash = run.tick
    ? lerp(0.16, 0, progress(aboutToFlap ? 0 : secondsSinceFlap, 0, SQUASH_SECONDS))
    : 0;
  const mood =
    hasGrazed || tilt > PANIC_TILT ? 'panic' : !run.tick && isBlinking(seconds) ? 'blink' : undefined;
  return [{ more: more ?? (squash ? `scale(${1 + squash},${1 - squash})` : '') }, mood];
}

/** It goes on from the glide that any finisher makes. */
function towardsPerch(flyer: Flyer, home: Tree): Partial<Pose> {
  const { course, distance, y } = flyer.run;
  const [perch, share] = [perchAt(course, home, 0), shareLanded(flyer)];
  return {
    lean: share * (perch.x - distance - GLIDE_TICKS / 2),
    bob: lerp(y, perch.y, share) - flyer.position(1).y,
  };
}

function besidePlayer(flyer: Flyer, tag: number, pose: Pose, { racers: [first], blend }: Race): Pose {
  const perch = FRIENDS_PERCHES[tag % FRIENDS_PERCHES.length];
  const raised = lerp(perch, 0, outQuad(progress(flyer.run.tick, 0, LEAVES_PERCH_TICKS)));
  const [own, theirs] = [flyer.position(blend), first.flyer.position(blend)];
  const apart = Math.hypot(own.distance - theirs.distance, own.y + raised - theirs.y);
  return { ...pose, bob: pose.bob + raised, lean: lerp(-GIVES_WAY, 0, inOutQuad(progress(apart, 0, NEAR))) };
}

function act({ flyer, role, friend, hasWon, home }: Racer, pose: Pose, seconds: number, race: Race): Pose {
  const { ending } = flyer.run;
  if (hasWon && flyer.landed)
    return inMood(
      { wing: waitingPose(seconds).wing, tilt: 0, bob: -4 - HOP * Math.abs(Math.sin(6 * seconds)) },
      'happy',
    );
  if (ending === CRASHED) return inMood({ ...pose, ...crashed(flyer) }, 'crossed');
  if (ending === FINISHED) {
    const wing = flyer.landed ? WING_LEVEL : waitingPose(seconds).wing;
    return inMood({ wing, tilt: 0, bob: -4, ...(home && towardsPerch(flyer, home)) }, 'happy');
  }
  if (role === 'ghost') return friend ? besidePlayer(flyer, friend.tag, pose, race) : pose;
  const [body, mood] = flying(flyer, pose, seconds);
  return mood ? inMood({ ...pose, ...body }, mood) : { ...pose, ...body };
}

export const BIRD_STYLE: BirdStyle = { act, paint: paintRacer };
