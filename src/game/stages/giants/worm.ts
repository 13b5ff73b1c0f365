/** A sandworm leaps over the bird and under it. Each ring chases the head's path, and springs hold them together. */

import { pullOver } from '../../../engine/attractor.ts';
import { Bodies } from '../../../engine/bodies.ts';
import { cosine, sine } from '../../../engine/exact.ts';
import { type Keyframes, valueAt } from '../../../engine/keyframes.ts';
import { type Point, progress } from '../../../engine/math.ts';
import { orbitPosition } from '../../../engine/orbit.ts';
import { type Material, pullSprings } from '../../../engine/springs.ts';
import { GROUND_Y } from '../../rules/constants.ts';
import {
  BURROW_Y,
  between,
  LAG,
  RINGS,
  reared,
  type Shape,
  WORM_TABLE,
  type WormMoves,
} from './attacks/worm.ts';
import { Debris, putDizzyStars, putPuff } from './debris.ts';
import { actAt, FALL_DELAY, fled, GATE_TICKS, type Giant, movesOf, type Plan, TICK } from './giant.ts';
import type { Script } from './recording.ts';

/** It has grown for a fight. */
const BUILDS = {
  drill: { head: 'wormHead', headRadius: 26, girth: 0 },
  fight: { head: 'bigWormHead', headRadius: 34, girth: 1 },
} as const;
/** From the top of an arc to where it is under the sand, in pixels and in ticks. */
const HALF_SPAN = 190;
const HALF_TICKS = 90;
const BODY: Material = { stiffness: 20, damping: 2 };
const HEADINGS = 16;
/** Before a drill it looks out of the sand. */
const PEEK: Record<'x' | 'y', Keyframes> = {
  x: [
    [0, 215],
    [220, 84],
    [250, 84],
    [320, HALF_SPAN],
  ],
  y: [
    [0, BURROW_Y],
    [115, 140],
    [230, BURROW_Y],
  ],
};

function headingOf(dx: number, dy: number): number {
  const along = Array.from(
    { length: HEADINGS },
    (_, i) => dx * cosine(i / HEADINGS) + dy * sine(i / HEADINGS),
  );
  return along.indexOf(Math.max(...along));
}

function script(plan: Plan<WormMoves>): Script {
  const { defeat, isFight } = plan;
  const fallsAt = defeat + FALL_DELAY;
  const build = BUILDS[isFight ? 'fight' : 'drill'];
  const leaps = movesOf(plan, (row) => row.leaps).map(({ at, top, sinks }, index) => ({
    at,
    top,
    sinks: (sinks * (isFight ? 9 + plan.strength : 6 + 2 * plan.strength)) / 12,
    way: index % 2 ? 1 : -1,
  }));
  const rings = new Bodies(RINGS);
  for (let ring = 0; ring < RINGS; ring++) rings.add({ x: HALF_SPAN, y: BURROW_Y + ring });
  const springs = Array.from({ length: RINGS - 1 }, (_, a) => ({ a, b: a + 1, length: 16 }));
  const sand = new Debris('sand');

  /** On the leap that is due at `time`, for a ring that lags the head's `tick`. */
  function onArc(time: number, tick: number): Point {
    const { top, sinks, at, way } =
      leaps.find((leap) => time < leap.at + HALF_TICKS) ?? leaps[leaps.length - 1];
    const along = 2 * progress(time, at - HALF_TICKS, at + HALF_TICKS) - 1;
    const apex = top + sinks * progress(tick, at, at + RINGS * LAG);
    return { x: way * along * HALF_SPAN, y: apex + (BURROW_Y - apex) * along * along };
  }

  /** At last it chases its tail. */
  function onLoop(time: number): Point {
    const loop = orbitPosition({ radius: 56, period: -RINGS * LAG }, time - defeat);
    const rise: Keyframes = [
      [defeat - 60, BURROW_Y + 56],
      [defeat + 50, 210],
    ];
    return { x: 130 + loop.x, y: valueAt(rise, time) + loop.y };
  }

  function drillShape(tick: number): Shape {
    return (ring) => {
      const time = tick - ring * LAG;
      if (time < leaps[0].at - HALF_TICKS) return { x: valueAt(PEEK.x, time), y: valueAt(PEEK.y, time) };
      return time > defeat - 60 ? onLoop(time) : onArc(time, tick);
    };
  }

  /** It stands reared up between its attacks. */
  function fightShape(tick: number): Shape {
    const [rest, act] = [reared(tick), actAt(plan, tick)];
    if (tick >= defeat)
      return (ring) => between(rest(ring), onLoop(tick - ring * LAG), progress(tick, defeat, defeat + 70));
    const sunk = (BURROW_Y - 130) * progress(tick, 110, 20);
    if (!act) return (ring) => ({ x: rest(ring).x, y: rest(ring).y + sunk });
    if (act.row.shape) return act.row.shape(tick - act.start, plan.opening);
    const share = progress(tick, act.start, act.start + 90) * progress(tick, act.end - 50, act.end - 120);
    return (ring) => between(rest(ring), onArc(tick - ring * LAG, tick), share);
  }

  function chase(tick: number): void {
    const shape = isFight ? fightShape(tick) : drillShape(tick);
    for (let ring = 0; ring < RINGS; ring++) {
      const { x, y } = shape(ring);
      const lure = { x, y, strength: 40_000, core: 80 };
      const [dx, dy] = [lure.x - rings.x[ring], lure.y - rings.y[ring]];
      const pull = pullOver(lure, dx, dy) * TICK;
      rings.vx[ring] += dx * pull;
      rings.vy[ring] += dy * pull;
    }
    pullSprings(rings, springs, BODY, TICK);
    rings.move(TICK, 0, 30);
  }

  return (tick, put) => {
    const { x, y, vx, vy } = rings;
    if (tick < fallsAt) chase(tick);
    else [x[0], y[0]] = [x[0] - 1, Math.min(GROUND_Y - 18, y[0] + (tick - fallsAt) / 24)];
    for (let ring = RINGS - 1; ring > 0; ring--) {
      const at = { x: x[ring], y: y[ring] };
      const size = build.girth + (ring < RINGS - 6 ? 2 : ring < RINGS - 3 ? 1 : 0);
      // Once it has bitten its tail, it pops ring by ring.
      const popped = tick - fallsAt - 3 * (RINGS - ring);
      if (popped < 0) put('wormRing', at.x, at.y, 2 * size + (ring % 2), tick < fallsAt ? 12 + 4 * size : 0);
      const isInSand = Math.abs(at.y - GROUND_Y) < 4 && popped < 0 && Math.abs(vy[ring]) > 60;
      if (popped === 0 || isInSand) sand.fling(at, isInSand ? 1 : 4, 240, isInSand ? 0.12 : 0.5);
    }
    const head = { x: x[0], y: y[0] };
    // A head that is nearly still turns to the bird.
    const heading = headingOf(vx[0] - (isFight ? 260 : 0), vy[0]);
    if (tick < fallsAt) put(build.head, head.x, head.y, heading, build.headRadius);
    else put(build.head, head.x, head.y, HEADINGS);
    putPuff(put, head, tick - fallsAt);
    if (tick > fallsAt + GATE_TICKS / 2) putDizzyStars(put, { x: head.x, y: head.y - 34 }, tick);
    sand.play(tick, put);
  };
}

export const worm: Giant<WormMoves> = {
  table: WORM_TABLE,
  script,
  faces: ['wormHead', 'bigWormHead'],
  body: ['bigWormHead', 'wormRing'],
  // It wriggles back into the sand.
  getaway(actor, age) {
    const y = actor.y + 0.7 * fled(age);
    return { ...actor, x: actor.x + 14 * progress(age, 0, 30) * sine(y / 130), y };
  },
};
