/** A whale comes in on the tide, and spouts beach balls that bounce off the sea and each other. */

import { Bodies } from '../../../engine/bodies.ts';
import { bounceOffWalls, Collisions } from '../../../engine/collisions.ts';
import { sine } from '../../../engine/exact.ts';
import { type Keyframes, valueAt } from '../../../engine/keyframes.ts';
import { lerp, type Point, progress } from '../../../engine/math.ts';
import { orbitPosition } from '../../../engine/orbit.ts';
import { GROUND_Y, SCROLL_SPEED } from '../../rules/constants.ts';
import { BALL_RADIUS } from '../pieces/ball.ts';
import { midway } from './attacks/parts.ts';
import { AFLOAT, CALM_SEA, WHALE_TABLE, type WhaleMoves } from './attacks/whale.ts';
import { Debris, putDizzyStars, putPuff } from './debris.ts';
import {
  actAt,
  FALL_DELAY,
  fled,
  GATE_TICKS,
  type Giant,
  isWithin,
  movesOf,
  type Plan,
  TICK,
} from './giant.ts';
import type { Script } from './recording.ts';

/** It serves each ball from its flipper, which is here. */
const FLIPPER_X = 150;
/** Balls drift at the scenery's speed, so each is in view for this long before it reaches the bird. */
const FLIGHT_TICKS = FLIPPER_X;
const BALL_INTERVAL = 22;
const GRAVITY = 200;
const WIND_UP_TICKS = 50;
const [CALM, SERVING, DAZED, GAPING] = [0, 1, 2, 3];
/** From its middle. */
const BLOWHOLE: Point = { x: -20, y: -34 };

/** Circles that fill its head and body, from its middle. */
const BULK: Point[] = [
  { x: -46, y: 12 },
  { x: -44, y: 46 },
  { x: -14, y: 4 },
  { x: -10, y: 50 },
  { x: 10, y: 14 },
  { x: 26, y: 44 },
];
const BULK_RADIUS = 40;

/** In a drill the sea rises with each attack. In a fight it does as each attack says. */
function seaLevel({ acts, defeat, isFight, strength }: Plan<WhaleMoves>, tick: number): number {
  const drilled = acts.flatMap(({ start }, attack): Keyframes => {
    const y = GROUND_Y - 30 - 10 * strength - 14 * attack;
    return [-1, 2].map((gate) => [start + midway(gate), y]);
  });
  const fought: Keyframes = [
    [240, CALM_SEA],
    ...acts.flatMap(({ row, start }): Keyframes => row.sea?.map(([age, y]) => [start + age, y]) ?? []),
  ];
  const levels = isFight ? fought : drilled;
  const fallsAt = defeat + FALL_DELAY;
  return valueAt(
    [[0, GROUND_Y], ...levels, [fallsAt, levels[levels.length - 1][1]], [fallsAt + 240, GROUND_Y]],
    tick,
  );
}

function script(plan: Plan<WhaleMoves>): Script {
  const { defeat } = plan;
  const fallsAt = defeat + FALL_DELAY;
  const shots = movesOf(plan, (row) => row.spouts).flatMap(({ at, heights }) =>
    heights.map((y, ball) => ({
      y,
      at: at - FLIGHT_TICKS + (ball - (heights.length - 1) / 2) * BALL_INTERVAL,
    })),
  );
  const balls = new Bodies(shots.length);
  const collisions = new Collisions(balls);
  const spray = new Debris('droplet');

  /** It leaps in from the sea. In the end a ball plugs its blowhole, and it goes off like a balloon. */
  function flipperAt(tick: number, sea: number): Point {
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
    const loop = orbitPosition({ radius: 36 * progress(away, 0, 40), period: 200 }, away);
    return {
      x: FLIPPER_X + loop.x + 0.003 * away * away - 0.4 * away,
      y: sea - 26 + leap + 3 * sine(tick / GATE_TICKS) + loop.y - 0.006 * away * away - away - 44,
    };
  }

  return (tick, put) => {
    const sea = seaLevel(plan, tick);
    const act = actAt(plan, tick);
    const age = tick - (act?.start ?? 0);
    const flipper = flipperAt(tick, sea);
    const swum = act?.row.swims?.(age, plan.opening) ?? { x: 0, y: 0 };
    const whale = {
      x: flipper.x - FLIPPER_X + AFLOAT.x + swum.x,
      y: flipper.y + 70 - CALM_SEA + AFLOAT.y + swum.y,
    };
    const blowhole = { x: whale.x + BLOWHOLE.x, y: whale.y + BLOWHOLE.y };
    for (const { y } of shots.filter(({ at }) => at === tick)) {
      const seconds = FLIGHT_TICKS * TICK;
      const vy = (y - flipper.y) / seconds - (GRAVITY * seconds) / 2;
      balls.add({ ...flipper, vx: -FLIPPER_X / seconds, vy, radius: BALL_RADIUS });
      spray.fling(flipper, 5, 260, 0.06);
    }
    if (tick === 40 || tick === 205) spray.fling({ x: whale.x, y: sea }, 24, 320);
    if (swum.y > 40 && swum.y < 160 && tick % 3 === 0) spray.fling({ x: whale.x, y: sea }, 1, 320);
    if (tick === fallsAt) spray.fling(blowhole, 50, 420, 0.4);
    if (tick > fallsAt && tick % 4 === 0) spray.fling(whale, 1, 80, 0.5);
    // The sea breeze brings a ball that was knocked aside back to the others' speed.
    for (let ball = 0; ball < balls.count; ball++) balls.vx[ball] = lerp(balls.vx[ball], -SCROLL_SPEED, 0.05);
    balls.move(TICK, GRAVITY);
    collisions.bounceOffEachOther(1);
    bounceOffWalls(balls, { left: -Infinity, right: Infinity, top: -Infinity, bottom: sea }, 1);

    // It is so big that a quicker shiver, or a tighter loop, would flicker.
    const isPlugged = tick > defeat + 20 && tick < fallsAt;
    const isServing = isPlugged || shots.some(({ at }) => at > tick && at - tick < WIND_UP_TICKS);
    const isGaping = isWithin(act?.row.gapes, age);
    const shiver = isPlugged ? 3 * progress(tick, defeat, fallsAt) * sine(tick / 48) : 0;
    spray.play(tick, put);
    if (isPlugged) put('beachBall', blowhole.x + shiver, blowhole.y - 4);
    for (const { x, y } of isWithin(act?.row.rams, age) ? BULK : [])
      put('bulk', whale.x + x, whale.y + y, 0, BULK_RADIUS);
    put(
      'whale',
      whale.x + shiver,
      whale.y,
      tick >= fallsAt ? DAZED : isServing ? SERVING : isGaping ? GAPING : CALM,
    );
    if (tick >= fallsAt) putDizzyStars(put, blowhole, tick);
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

export const whale: Giant<WhaleMoves> = {
  table: WHALE_TABLE,
  script,
  faces: ['whale'],
  body: ['whale'],
  // It bobs up, and dives.
  getaway: (actor, age) => ({ ...actor, x: actor.x + age / 3, y: actor.y + 0.6 * fled(age) }),
  sea: seaLevel,
};
