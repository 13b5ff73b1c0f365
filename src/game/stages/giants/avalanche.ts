/** An avalanche with a face: over a hundred colliding snowballs, which two attractors drive to and fro past the bird. */

import { pullOver } from '../../../engine/attractor.ts';
import { Bodies } from '../../../engine/bodies.ts';
import { type Box, bounceOffWalls, Collisions } from '../../../engine/collisions.ts';
import { sine } from '../../../engine/exact.ts';
import { type Keyframes, valueAt } from '../../../engine/keyframes.ts';
import type { Point } from '../../../engine/math.ts';
import { between, createRandom } from '../../../engine/random.ts';
import { GROUND_Y } from '../../rules/constants.ts';
import { AVALANCHE_TABLE, type AvalancheMoves, PARTED } from './attacks/avalanche.ts';
import { putDizzyStars, putPuff } from './debris.ts';
import { actAt, FALL_DELAY, fled, type Giant, isWithin, movesOf, type Plan, TICK } from './giant.ts';
import type { Script } from './recording.ts';

const AHEAD = 165;
const BEHIND = -135;
/** In a fight it stands here between charges, with one half on top of the other. */
const STANDING = { x: 126, heights: [205, 345] };
const CHARGE_TICKS = 150;
/** The snow lags its attractors by about this much. */
const LAG = 25;
const SLOPE: Box = { left: -Infinity, right: Infinity, top: -Infinity, bottom: GROUND_Y };
const [GLARING, ROARING] = [0, 1];

function script(plan: Plan<AvalancheMoves>): Script {
  const { defeat, isFight } = plan;
  const fallsAt = defeat + FALL_DELAY;
  const charges = movesOf(plan, (row) => row.charges).map(({ at, heights }, index) => {
    const start = at - CHARGE_TICKS / 2 - LAG;
    return { heights, start, from: index % 2 ? BEHIND : AHEAD, to: index % 2 ? AHEAD : BEHIND };
  });
  /** Adds a value for the ticks at which it is standing. */
  const standing = (keys: Keyframes, value: number): Keyframes => {
    const ticks = isFight ? plan.acts.flatMap(({ start, end }) => [start - 60, start, end - 110, end]) : [];
    return [...keys, ...ticks.map((tick) => [tick, value] as const)].sort(([a], [b]) => a - b);
  };
  const across = standing(
    charges.flatMap(
      ({ start, from, to }): Keyframes => [
        [start, from],
        [start + CHARGE_TICKS, to],
      ],
    ),
    STANDING.x,
  );
  // It waits at the height at which it will charge. At the end it rears up, and comes down too hard.
  const heights = [0, 1].map((half) =>
    standing(
      [
        [0, -200],
        [130, 300],
        ...charges.flatMap(
          ({ heights: ys, start }): Keyframes => [
            [start - 90, ys[half]],
            [start + CHARGE_TICKS, ys[half]],
          ],
        ),
        [defeat + 30, 40],
        [defeat + 70, 40],
        [defeat + 90, 700],
      ],
      STANDING.heights[half],
    ),
  );
  const snow = new Bodies(88 + 12 * plan.strength);
  const collisions = new Collisions(snow);
  const random = createRandom(1);
  while (snow.count < snow.capacity) {
    const kind = snow.count % 3;
    snow.add({ x: between(random, 130, 260), y: -320 - 4 * snow.count, radius: 6 + 2 * kind, kind });
  }

  let lastX = 0;

  /** Returns the middle of each half. */
  function gather(tick: number): Point[] {
    const lures = heights.map((keys) => ({
      x: valueAt(across, tick),
      y: valueAt(keys, tick),
      strength: 2600,
      core: 70,
    }));
    const middles = lures.map(() => ({ x: 0, y: 0 }));
    // The upper half follows the first attractor, so the snow parts cleanly when they do.
    const parting = snow.y.slice().sort()[snow.count / 2];
    for (let ball = 0; ball < snow.count; ball++) {
      const half = Number(snow.y[ball] >= parting);
      const [lure, middle] = [lures[half], middles[half]];
      const [dx, dy] = [lure.x - snow.x[ball], lure.y - snow.y[ball]];
      const pull = pullOver(lure, dx, dy) * TICK;
      // A little of the pull goes sideways, which makes the snow roll.
      snow.vx[ball] += (dx - 0.06 * dy) * pull;
      snow.vy[ball] += (dy + 0.06 * dx) * pull;
      middle.x += (2 * snow.x[ball]) / snow.count;
      middle.y += (2 * snow.y[ball]) / snow.count;
    }
    snow.move(TICK, 0, 5);
    return middles;
  }

  function scatter(tick: number): void {
    for (let ball = 0; tick === fallsAt && ball < snow.count; ball++) {
      snow.vx[ball] = between(random, -300, 160);
      snow.vy[ball] = between(random, -620, -150);
    }
    snow.move(TICK, 600);
  }

  return (tick, put) => {
    const middles = tick < fallsAt ? gather(tick) : [];
    if (tick >= fallsAt) scatter(tick);
    // One pass would let the heap be squeezed to half its size.
    for (let pass = 0; pass < 2; pass++) collisions.bounceOffEachOther(0.2);
    bounceOffWalls(snow, SLOPE, tick < fallsAt ? 0 : 0.5);
    // Half of it goes into the snowman. All of it in the air at once would flicker.
    for (let ball = 0; ball < snow.count; ball += tick < fallsAt ? 1 : 2)
      put('snowball', snow.x[ball], snow.y[ball], snow.kind[ball], tick < fallsAt ? snow.radius[ball] : 0);

    if (tick >= fallsAt) {
      const snowman = { x: lastX + fallsAt - tick, y: GROUND_Y - 34 };
      put('snowman', snowman.x, snowman.y);
      putDizzyStars(put, { x: snowman.x, y: snowman.y - 36 }, tick);
      putPuff(put, snowman, tick - fallsAt);
      return;
    }
    const [upper, lower] = middles;
    const charge = charges.find(({ start }) => tick > start - 130 && tick < start + CHARGE_TICKS + 60);
    const act = actAt(plan, tick);
    const isRoaring =
      tick > defeat ||
      isWithin(act?.row.roars, tick - (act?.start ?? 0)) ||
      (!!charge && tick > charge.start - 30);
    const isSplit = !!charge && charge.heights[1] - charge.heights[0] > PARTED && lower.y - upper.y > 110;
    lastX = upper.x;
    for (const { x, y } of isSplit
      ? middles
      : [{ x: upper.x, y: Math.min(upper.y + 10, (upper.y + lower.y) / 2) }])
      put('snowFace', x - 6 + (isRoaring ? 2 * sine(tick / 16) : 0), y - 14, isRoaring ? ROARING : GLARING);
    // While it stands, it shakes its fists.
    for (const side of isFight && !charge && tick < defeat + 30 ? [-1, 1] : []) {
      const lift = isRoaring ? 110 + 16 * sine(tick / 50 + side / 4) : 4 * sine(tick / 140);
      put('snowFist', upper.x + 56 * side - 8, upper.y + 66 - lift);
    }
  };
}

export const avalanche: Giant<AvalancheMoves> = {
  table: AVALANCHE_TABLE,
  script,
  faces: ['snowFace'],
  body: ['snowball', 'snowFace', 'snowFist'],
  // It bounds away, with its head in front.
  getaway: (actor, age) => ({
    ...actor,
    x: actor.x + fled(age) * (1.3 - actor.y / 600),
    y: actor.y - 24 * Math.abs(sine(age / 90)),
  }),
};
