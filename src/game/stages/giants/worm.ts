/** A sandworm leaps over the bird and under it. Each ring chases the head's path, and springs hold them together. */

import { pullOver } from '../../../engine/attractor.ts';
import { Bodies } from '../../../engine/bodies.ts';
import { cosine, sine } from '../../../engine/exact.ts';
import { valueAt } from '../../../engine/keyframes.ts';
import { type Point, progress } from '../../../engine/math.ts';
import { orbitPosition } from '../../../engine/orbit.ts';
import { type Material, pullSprings } from '../../../engine/springs.ts';
import { GROUND_Y } from '../../rules/constants.ts';
import { Debris, putDizzyStars, putPuff } from './debris.ts';
import {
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

/** Two an attack, there and back: the top of the arc as the head passes, and how far it sinks while the body does. */
const LEAPS = [
  { top: 270, sinks: 0 },
  { top: 170, sinks: 0 },
  { top: 290, sinks: -70 },
  { top: 20, sinks: 170 },
  { top: 320, sinks: -170 },
  { top: -10, sinks: 250 },
];
const RINGS = 26;
/** Each ring follows this many ticks behind the one before. */
const LAG = 6;
const HEAD_RADIUS = 26;
/** From the top of an arc to where it is under the sand, in pixels and in ticks. */
const HALF_SPAN = 190;
const HALF_TICKS = 90;
const BURROW_Y = GROUND_Y + 70;
const WARNING_TICKS = 190;
const WARNING_LINGERS = 60;
const BODY: Material = { stiffness: 20, damping: 2 };
const HEADINGS = 16;

function headingOf(dx: number, dy: number): number {
  const along = Array.from(
    { length: HEADINGS },
    (_, i) => dx * cosine(i / HEADINGS) + dy * sine(i / HEADINGS),
  );
  return along.indexOf(Math.max(...along));
}

function script(giant: Giant): Script {
  const defeat = defeatTick(giant);
  const fallsAt = defeat + FALL_DELAY;
  const leaps = LEAPS.slice(0, 2 * giant.attacks).map(({ top, sinks }, index) => ({
    top,
    sinks: (sinks * (3 + giant.strength)) / 6,
    at: strikeTick(2 * index) + 20,
    way: index % 2 ? 1 : -1,
  }));
  const rings = new Bodies(RINGS);
  for (let ring = 0; ring < RINGS; ring++) rings.add({ x: HALF_SPAN, y: BURROW_Y + ring });
  const springs = Array.from({ length: RINGS - 1 }, (_, a) => ({ a, b: a + 1, length: 16 }));
  const sand = new Debris('sand');
  const leapNear = (tick: number): (typeof leaps)[number] =>
    leaps.find(({ at }) => tick < at + HALF_TICKS) ?? leaps[leaps.length - 1];

  /** `along` runs from −1 to 1. */
  function onArc({ top, sinks, at, way }: (typeof leaps)[number], along: number, tick: number): Point {
    const apex = top + sinks * progress(tick, at, at + RINGS * LAG);
    return { x: way * along * HALF_SPAN, y: apex + (BURROW_Y - apex) * along * along };
  }

  /** Where the ring that is `behind` ticks from the head should be. The worm rears up first, and at last chases its tail. */
  function lureAt(tick: number, behind: number): Point {
    const time = tick - behind;
    if (time < leaps[0].at - HALF_TICKS)
      return {
        x: valueAt(
          [
            [0, 215],
            [220, 84],
            [250, 84],
            [320, HALF_SPAN],
          ],
          time,
        ),
        y: valueAt(
          [
            [0, BURROW_Y],
            [115, 140],
            [230, BURROW_Y],
          ],
          time,
        ),
      };
    if (time > defeat - 60) {
      const loop = orbitPosition({ radius: 56, period: -RINGS * LAG }, time - defeat);
      return {
        x: 130 + loop.x,
        y:
          valueAt(
            [
              [defeat - 60, BURROW_Y + 56],
              [defeat + 50, 210],
            ],
            time,
          ) + loop.y,
      };
    }
    const leap = leapNear(time);
    return onArc(leap, 2 * progress(time, leap.at - HALF_TICKS, leap.at + HALF_TICKS) - 1, tick);
  }

  function chase(tick: number): void {
    for (let ring = 0; ring < RINGS; ring++) {
      const lure = { ...lureAt(tick, ring * LAG), strength: 40_000, core: 80 };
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
    const leap = leapNear(tick);
    if (tick < fallsAt) chase(tick);
    else [x[0], y[0]] = [x[0] - 1, Math.min(GROUND_Y - 18, y[0] + (tick - fallsAt) / 24)];
    if (tick > leap.at - WARNING_TICKS && tick < leap.at + WARNING_LINGERS) {
      for (let dot = -12; dot <= 12; dot++) {
        const point = onArc(leap, dot / 13, tick);
        if (dot) put('pathDot', point.x, point.y);
      }
      put('warning', -leap.way * 56, onArc(leap, 56 / HALF_SPAN, tick).y);
    }
    for (let ring = RINGS - 1; ring > 0; ring--) {
      const at = { x: x[ring], y: y[ring] };
      const size = ring < RINGS - 6 ? 2 : ring < RINGS - 3 ? 1 : 0;
      // Once it has bitten its tail, it pops ring by ring.
      const popped = tick - fallsAt - 3 * (RINGS - ring);
      if (popped < 0) put('wormRing', at.x, at.y, 2 * size + (ring % 2), tick < fallsAt ? 12 + 4 * size : 0);
      const isInSand = Math.abs(at.y - GROUND_Y) < 4 && popped < 0;
      if (popped === 0 || isInSand) sand.fling(at, isInSand ? 1 : 4, 240, isInSand ? 0.12 : 0.5);
    }
    const head = { x: x[0], y: y[0] };
    if (tick < fallsAt) put('wormHead', head.x, head.y, headingOf(vx[0], vy[0]), HEAD_RADIUS);
    else put('wormHead', head.x, head.y, HEADINGS);
    putPuff(put, head, tick - fallsAt);
    if (tick > fallsAt + GATE_TICKS / 2) putDizzyStars(put, { x: head.x, y: head.y - 34 }, tick);
    sand.play(tick, put);
  };
}

export const worm: GiantKind<'worm'> = giantKind(script);
