/** The clockwork hawk that winds the wind-ups. Its rockets burst into wheels of fire, and its last attack slows time. */

import { inQuad } from '../../../engine/easing.ts';
import { decay } from '../../../engine/exact.ts';
import { lerp, type Point, progress } from '../../../engine/math.ts';
import { orbitPosition } from '../../../engine/orbit.ts';
import { GROUND_Y } from '../../rules/constants.ts';
import { gateDistance } from '../../rules/gates.ts';
import { hourglassScale } from '../pieces/hourglass.ts';
import { SPARK_RADIUS } from '../pieces/sparks.ts';
import { HAWK_TABLE, type HawkMoves, PERCH } from './attacks/hawk.ts';
import { Debris, putDizzyStars, putPuff } from './debris.ts';
import {
  ATTACK_GATES,
  actAt,
  FALL_DELAY,
  fled,
  GATE_TICKS,
  type Giant,
  movesOf,
  OFF_STAGE,
  type Plan,
} from './giant.ts';
import type { Put, Script } from './recording.ts';

/** A wheel bursts here, and then drifts at the scenery's speed. */
const BURST_X = 130;
const ROCKET_TICKS = 40;
const WARNING_TICKS = 90;
const EMBERS = 9;
const GONE_BEHIND = 330;
const SLOW_PERCENT = 70;
const [GLARING, SCREAMING, BROKEN] = [0, 1, 2];
const WING_BEAT = [0, 1, 2, 1];
/** Each pose has a red-hot twin, this many frames on. */
const HOT = 3;
/** From its middle. */
const SHOULDER: Point = { x: 16, y: -22 };
const WIND_UPS = 4;

function wingAt(tick: number): number {
  return WING_BEAT[(tick >> 4) % WING_BEAT.length];
}

/** The wind-ups circle their maker. This puts those behind it (−1), or those in front (1). */
function putWindUps(put: Put, { x, y }: Point, tick: number, side: number): void {
  for (let toy = 0; toy < WIND_UPS; toy++) {
    const offset = orbitPosition({ radius: 62, period: 420, phase: toy / WIND_UPS, squash: 0.3 }, tick);
    if (offset.y * side >= 0) put('toy', x + offset.x, y + 112 + offset.y, 2 * (toy % 3) + ((tick >> 4) & 1));
  }
}

function script(plan: Plan<HawkMoves>): Script {
  const { defeat, opening } = plan;
  const fallsAt = defeat + FALL_DELAY;
  const wheelRadius = 28 + 4 * plan.strength;
  const volleys = movesOf(plan, (row) => row.volleys).map(({ at, heights }) => ({
    heights,
    burst: at - BURST_X,
  }));
  const overwinds = plan.acts.find(({ row }) => row.rages)?.start ?? Infinity;
  const [cogs, glitter] = [new Debris('cog'), new Debris('glitter')];

  function hawkAt(tick: number): Point {
    const hover = orbitPosition(
      { radius: 10, period: 157, around: { radius: 6, period: -97 } },
      Math.min(tick, fallsAt),
    );
    const fallen = Math.max(0, tick - fallsAt);
    const act = actAt(plan, tick);
    const { x, y } = act?.row.flies?.(tick - act.start, opening) ?? PERCH;
    const away = 2 * OFF_STAGE * inQuad(inQuad(progress(tick, 150, -120)));
    return {
      x: x + away + hover.x / 2 - fallen * progress(fallen, 0, 120),
      y: Math.min(GROUND_Y - 60, y - away / 2 + hover.y - 1.5 * fallen + 0.025 * fallen * fallen),
    };
  }

  function putShot(put: Put, y: number, burst: number, tick: number): void {
    const age = tick - burst;
    if (age < -WARNING_TICKS || age > GONE_BEHIND) return;
    if (age < 0 && !plan.isFight) put('warning', BURST_X, y);
    if (age < 0 && age >= -ROCKET_TICKS) {
      const [from, share] = [hawkAt(burst - ROCKET_TICKS), 1 + age / ROCKET_TICKS];
      put('rocket', lerp(from.x - 40, BURST_X, share), lerp(from.y, y, share), y < from.y ? 0 : 2);
    }
    if (age === 0) glitter.fling({ x: BURST_X, y }, 8, 200, 0.5);
    // The wheel flies open, and shrinks to nothing once it is well behind.
    const radius =
      wheelRadius * (1 - decay(Math.max(0, age) / 14)) * progress(age, GONE_BEHIND, GONE_BEHIND - 60);
    for (let ember = 0; age >= 0 && ember < EMBERS; ember++) {
      const spoke = orbitPosition({ radius, period: 300, phase: ember / EMBERS }, age);
      put('ember', BURST_X - age + spoke.x, y + spoke.y, (ember + (tick >> 4)) % 2, SPARK_RADIUS);
    }
  }

  /** The last rocket loops the loop, and comes home. */
  function putStray(put: Put, hawk: Point, tick: number): void {
    const turns = progress(tick, defeat + 40, fallsAt);
    const loop = orbitPosition({ radius: 60, period: 1 }, turns);
    if (turns > 0 && turns < 1)
      put('rocket', hawk.x - 70 + loop.x, hawk.y + loop.y, Math.round(2 + 4 * turns) % 4);
  }

  return (tick, put) => {
    const hawk = hawkAt(tick);
    const isAiming = volleys.some(
      ({ burst }) => tick > burst - WARNING_TICKS && tick < burst - ROCKET_TICKS / 2,
    );
    const act = actAt(plan, tick);
    const isScreaming =
      isAiming || act?.row.screams?.(tick - act.start) || Math.abs(tick - overwinds - 50) < 50;
    const heat = tick > overwinds + 20 && tick < fallsAt ? HOT : 0;
    const toys = { x: hawk.x + 4 * Math.max(0, tick - fallsAt), y: hawk.y - 3 * Math.max(0, tick - fallsAt) };
    if (tick === overwinds + 20) cogs.fling(hawk, 20, 420, 0.4);
    putWindUps(put, toys, tick, -1);
    // Its wings burst into cogs as it falls. Their stripes would flicker as they swept past.
    if (tick < fallsAt + 8) put('hawkWing', hawk.x + SHOULDER.x, hawk.y + SHOULDER.y, heat + wingAt(tick));
    put('hawk', hawk.x, hawk.y, heat + (tick >= fallsAt ? BROKEN : isScreaming ? SCREAMING : GLARING));
    putWindUps(put, toys, tick, 1);
    putPuff(put, hawk, tick - overwinds - 10);
    for (const { heights, burst } of volleys) for (const y of heights) putShot(put, y, burst, tick);
    putStray(put, hawk, tick);
    if (tick === fallsAt) cogs.fling(hawk, 16, 380, 0.3);
    if (tick >= fallsAt && tick < fallsAt + 130 && (tick - fallsAt) % 42 === 0)
      glitter.fling(hawk, 26, 420, 0.25);
    putPuff(put, hawk, tick - fallsAt);
    if (tick > fallsAt + 120) putDizzyStars(put, { x: hawk.x - 30, y: hawk.y - 86 }, tick);
    cogs.play(tick, put);
    glitter.play(tick, put);
  };
}

export const hawk: Giant<HawkMoves> = {
  table: HAWK_TABLE,
  script,
  faces: ['hawk'],
  body: ['hawk', 'hawkWing', 'toy'],
  // It climbs away, with its toys behind it.
  getaway(actor, age) {
    const gone = fled(age) * (actor.name === 'toy' ? 0.8 : 1);
    const pose = actor.name === 'hawkWing' ? actor.pose - (actor.pose % HOT) + wingAt(2 * age) : actor.pose;
    return { ...actor, x: actor.x + 0.7 * gone, y: actor.y - 0.6 * gone, pose };
  },
  timeScale({ acts }, tick) {
    const slow = acts.find(({ row }) => row.slows);
    if (!slow) return 1;
    const stretch = { gate: slow.start / GATE_TICKS + 1, gates: ATTACK_GATES, speed: SLOW_PERCENT };
    return hourglassScale(stretch, gateDistance(0) + tick);
  },
};
