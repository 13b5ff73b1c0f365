/** The clockwork hawk that winds the wind-ups. Its rockets burst into wheels of fire, and its last attack slows time. */

import { decay } from '../../../engine/exact.ts';
import { type Keyframes, valueAt } from '../../../engine/keyframes.ts';
import { lerp, type Point, progress } from '../../../engine/math.ts';
import { orbitPosition } from '../../../engine/orbit.ts';
import { GROUND_Y } from '../../rules/constants.ts';
import { hourglassScale } from '../pieces/hourglass.ts';
import { SPARK_RADIUS } from '../pieces/sparks.ts';
import { Debris, putDizzyStars, putPuff } from './debris.ts';
import {
  ATTACK_GATES,
  defeatTick,
  ENTRANCE_GATES,
  FALL_DELAY,
  type Giant,
  type GiantKind,
  giantKind,
  OFF_STAGE,
  strikeTick,
} from './giant.ts';
import type { Put, Script } from './recording.ts';

/** For each gate of each attack, the heights at which its rockets burst. */
const VOLLEYS = [
  [[260], [], [150], []],
  [[40, 280], [110, 340], [40, 265], []],
  [
    [40, 265, 345],
    [80, 305],
    [40, 120, 340],
    [60, 285],
  ],
];
const PERCH_X = 160;
/** A wheel bursts here, and then drifts at the scenery's speed. */
const BURST_X = 130;
const ROCKET_TICKS = 40;
const WARNING_TICKS = 90;
const EMBERS = 9;
const GONE_BEHIND = 330;
const SLOW_PERCENT = 70;
const [AIMING, BROKEN] = [2, 3];

function script(giant: Giant): Script {
  const defeat = defeatTick(giant);
  const fallsAt = defeat + FALL_DELAY;
  const wheelRadius = 28 + 4 * giant.strength;
  const volleys = VOLLEYS.slice(0, giant.attacks)
    .flat()
    .flatMap((heights, beat) => (heights.length ? { heights, burst: strikeTick(beat) - BURST_X } : []));
  // It keeps to the gap between its own wheels, which shows the way.
  const perches: Keyframes = [
    [0, -60],
    [170, 220],
    ...volleys.map(({ heights, burst }): Keyframes[number] => {
      const free = [180, 230, 130, 200].find((y) => heights.every((other) => Math.abs(other - y) > 95));
      return [burst - ROCKET_TICKS, free ?? 180];
    }),
    [defeat + 20, 190],
  ];
  const [cogs, glitter] = [new Debris('cog'), new Debris('glitter')];

  function hawkAt(tick: number): Point {
    const hover = orbitPosition(
      { radius: 10, period: 157, around: { radius: 6, period: -97 } },
      Math.min(tick, fallsAt),
    );
    const fallen = Math.max(0, tick - fallsAt);
    return {
      x:
        valueAt(
          [
            [-120, 2 * OFF_STAGE],
            [150, PERCH_X],
          ],
          tick,
        ) +
        hover.x -
        fallen * progress(fallen, 0, 120),
      y: Math.min(GROUND_Y - 26, valueAt(perches, tick) + hover.y - 1.5 * fallen + 0.025 * fallen * fallen),
    };
  }

  function putShot(put: Put, y: number, burst: number, tick: number): void {
    const age = tick - burst;
    if (age < -WARNING_TICKS || age > GONE_BEHIND) return;
    if (age < 0) put('warning', BURST_X, y);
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
    put('hawk', hawk.x, hawk.y, tick >= fallsAt ? BROKEN : isAiming ? AIMING : (tick >> 5) % 2);
    for (const { heights, burst } of volleys) for (const y of heights) putShot(put, y, burst, tick);
    putStray(put, hawk, tick);
    if (tick === fallsAt) cogs.fling(hawk, 16, 380, 0.3);
    if (tick >= fallsAt && tick < fallsAt + 130 && (tick - fallsAt) % 42 === 0)
      glitter.fling(hawk, 26, 420, 0.25);
    putPuff(put, hawk, tick - fallsAt);
    if (tick > fallsAt + 120) putDizzyStars(put, { x: hawk.x - 24, y: hawk.y - 34 }, tick);
    cogs.play(tick, put);
    glitter.play(tick, put);
  };
}

export const hawk: GiantKind<'hawk'> = {
  ...giantKind(script),
  timeScale({ gate, attacks }, tick) {
    const third = {
      gate: gate + ENTRANCE_GATES + 2 * ATTACK_GATES + 1,
      gates: ATTACK_GATES,
      speed: SLOW_PERCENT,
    };
    return attacks < VOLLEYS.length ? 1 : hourglassScale(third, tick);
  },
};
