/** A whale comes in on the tide, and spouts beach balls that bounce off the sea and each other. */

import { Bodies } from '../../../engine/bodies.ts';
import { bounceOffWalls, Collisions } from '../../../engine/collisions.ts';
import { sine } from '../../../engine/exact.ts';
import { type Keyframes, valueAt } from '../../../engine/keyframes.ts';
import { lerp, type Point, progress } from '../../../engine/math.ts';
import { orbitPosition } from '../../../engine/orbit.ts';
import { GROUND_Y, SCROLL_SPEED } from '../../rules/constants.ts';
import { gateDistance } from '../../rules/gates.ts';
import { BALL_RADIUS } from '../pieces/ball.ts';
import { Debris, putPuff } from './debris.ts';
import {
  ATTACK_GATES,
  defeatTick,
  FALL_DELAY,
  GATE_TICKS,
  type Giant,
  type GiantKind,
  giantKind,
  strikeTick,
  TICK,
} from './giant.ts';
import type { Script } from './recording.ts';

/** For each gate of each attack, the heights at which its balls are aimed to reach the bird. */
const SPOUTS = [
  [[215, 250, 285], [], [100, 135, 170, 205], []],
  [[-20, 20, 60, 100, 140], [], [160, 195, 230, 265], []],
  [
    [-20, 20, 60, 100, 140],
    [20, 60, 270],
    [-20, 190, 225, 260],
    [-20, 20, 60, 100],
  ],
];
const BLOWHOLE_X = 150;
/** Balls drift at the scenery's speed, so each is in view for this long before it reaches the bird. */
const FLIGHT_TICKS = BLOWHOLE_X;
const BALL_INTERVAL = 22;
const GRAVITY = 200;
const WIND_UP_TICKS = 50;
const [CALM, PUFFED, DAZED] = [0, 1, 2];

/** The sea rises with each attack. */
function seaLevel(giant: Giant, tick: number): number {
  const levels = Array.from({ length: giant.attacks }, (_, attack): Keyframes => {
    const y = GROUND_Y - 30 - 10 * giant.strength - 14 * attack;
    return [
      [strikeTick(attack * ATTACK_GATES - 1), y],
      [strikeTick(attack * ATTACK_GATES + 2), y],
    ];
  }).flat();
  const fallsAt = defeatTick(giant) + FALL_DELAY;
  return valueAt(
    [[0, GROUND_Y], ...levels, [fallsAt, levels[levels.length - 1][1]], [fallsAt + 240, GROUND_Y]],
    tick,
  );
}

function script(giant: Giant): Script {
  const defeat = defeatTick(giant);
  const fallsAt = defeat + FALL_DELAY;
  const shots = SPOUTS.slice(0, giant.attacks)
    .flat()
    .flatMap((heights, beat) =>
      heights.map((y, ball) => ({
        y,
        at: strikeTick(beat) - FLIGHT_TICKS + (ball - (heights.length - 1) / 2) * BALL_INTERVAL,
      })),
    );
  const balls = new Bodies(shots.length);
  const collisions = new Collisions(balls);
  const spray = new Debris('droplet');

  /** It leaps in from the sea. In the end a ball plugs its blowhole, and it goes off like a balloon. */
  function whaleAt(tick: number, sea: number): Point {
    const leap = valueAt(
      [
        [0, 110],
        [130, -150],
        [225, 14],
        [260, 0],
      ],
      tick,
    );
    const away = Math.max(0, tick - fallsAt);
    const loop = orbitPosition({ radius: 50 * progress(away, 0, 40), period: 90 }, away);
    return {
      x: BLOWHOLE_X + loop.x + 0.003 * away * away - 0.4 * away,
      y: sea - 26 + leap + 3 * sine(tick / GATE_TICKS) + loop.y - 0.006 * away * away - away,
    };
  }

  return (tick, put) => {
    const sea = seaLevel(giant, tick);
    const whale = whaleAt(tick, sea);
    const blowhole = { x: whale.x, y: whale.y - 44 };
    for (const { y } of shots.filter(({ at }) => at === tick)) {
      const seconds = FLIGHT_TICKS * TICK;
      const vy = (y - blowhole.y) / seconds - (GRAVITY * seconds) / 2;
      balls.add({ ...blowhole, vx: -BLOWHOLE_X / seconds, vy, radius: BALL_RADIUS });
      spray.fling(blowhole, 5, 260, 0.06);
    }
    if (tick === 40 || tick === 205) spray.fling({ x: whale.x, y: sea }, 24, 320);
    if (tick === fallsAt) spray.fling(blowhole, 50, 420, 0.4);
    if (tick > fallsAt && tick % 4 === 0) spray.fling(whale, 1, 80, 0.5);
    // The sea breeze brings a ball that was knocked aside back to the others' speed.
    for (let ball = 0; ball < balls.count; ball++) balls.vx[ball] = lerp(balls.vx[ball], -SCROLL_SPEED, 0.05);
    balls.move(TICK, GRAVITY);
    collisions.bounceOffEachOther(1);
    bounceOffWalls(balls, { left: -Infinity, right: Infinity, top: -Infinity, bottom: sea }, 1);

    const isPlugged = tick > defeat + 20 && tick < fallsAt;
    const isPuffed = isPlugged || shots.some(({ at }) => at > tick && at - tick < WIND_UP_TICKS);
    const shiver = isPlugged ? 4 * progress(tick, defeat, fallsAt) * sine(tick / 14) : 0;
    spray.play(tick, put);
    if (isPlugged) put('beachBall', blowhole.x + shiver, blowhole.y - 14);
    put('whale', whale.x + shiver, whale.y, tick >= fallsAt ? DAZED : isPuffed ? PUFFED : CALM);
    putPuff(put, blowhole, tick - fallsAt);
    for (let ball = 0; ball < balls.count; ball++)
      put(
        'beachBall',
        balls.x[ball],
        balls.y[ball],
        (ball + (tick >> 4)) % 4,
        tick < fallsAt ? BALL_RADIUS : 0,
      );
  };
}

export const whale: GiantKind<'whale'> = {
  ...giantKind(script),
  sea: (giant, tick) => seaLevel(giant, tick - gateDistance(giant.gate)),
};
