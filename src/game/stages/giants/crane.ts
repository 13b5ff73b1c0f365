/** A wrecking crane backs away before the bird. Its ball smashes each pipe on the way, and swings on at the bird. */

import { Bodies } from '../../../engine/bodies.ts';
import { type Box, bounceOffWalls, Collisions } from '../../../engine/collisions.ts';
import { cosine, hypotenuse } from '../../../engine/exact.ts';
import { type Keyframes, valueAt } from '../../../engine/keyframes.ts';
import { lerp, type Point, progress } from '../../../engine/math.ts';
import { type Material, pullSprings } from '../../../engine/springs.ts';
import { GROUND_Y, LIP_HEIGHT } from '../../rules/constants.ts';
import { CRANE_TABLE, type CraneMoves, TOWER_X } from './attacks/crane.ts';
import { Debris, putDizzyStars, putPuff } from './debris.ts';
import {
  actAt,
  FALL_DELAY,
  fled,
  GATE_TICKS,
  type Giant,
  movesOf,
  OFF_STAGE,
  type Plan,
  TICK,
} from './giant.ts';
import type { Put, Script } from './recording.ts';

const HOOK: Point = { x: 96, y: 12 };
const REACH = 102;
const CAB: Point = { x: 126, y: GROUND_Y - 68 };
/** While the ball is not in use: the length of its chain, and how far back along the jib it is parked. */
const WOUND_IN = 56;
const PARKED = 62;
const GIRDER = 32;
const LINKS = 14;
const CHAIN: Material = { stiffness: 2500, damping: 8 };
const CHUNK_RADIUS = 12;
/** How each chunk leaves a smashed pipe. Its `x` is from the pipe's middle. */
const BREAKS = [
  { x: 24, y: 380, vx: 50, vy: -270 },
  { x: 26, y: 345, vx: 170, vy: -120 },
  { x: 24, y: 310, vx: 110, vy: -60 },
  { x: 56, y: 384, vx: 150, vy: -210 },
];
const STREET: Box = { left: -Infinity, right: Infinity, top: -Infinity, bottom: GROUND_Y };
/** The chain snaps this long before the ball lands on the cab. */
const FALL_TICKS = 60;
const [GRINNING, STRAINING, DAZED] = [0, 1, 2];

/** A slack chain between two ends that are moved by hand. */
function chainOf(): (put: Put, from: Point, to: Point) => void {
  const links = new Bodies(LINKS);
  for (let link = 0; link < LINKS; link++)
    links.add({ x: OFF_STAGE + HOOK.x, y: HOOK.y + link, mass: link % (LINKS - 1) ? 1 : Infinity });
  const springs = Array.from({ length: LINKS - 1 }, (_, a) => ({ a, b: a + 1, length: 1 }));
  return (put, from, to) => {
    [links.x[0], links.y[0], links.x[LINKS - 1], links.y[LINKS - 1]] = [from.x, from.y, to.x, to.y];
    pullSprings(links, springs, CHAIN, TICK);
    links.move(TICK, 600, 4);
    for (let link = 1; link < LINKS; link++)
      for (const share of [0, 0.5])
        put(
          'chainLink',
          lerp(links.x[link - 1], links.x[link], share),
          lerp(links.y[link - 1], links.y[link], share),
        );
  };
}

function girdersAt(shift: number): Point[] {
  const tower = Array.from({ length: 9 }, (_, up) => ({ x: TOWER_X + shift, y: HOOK.y + up * GIRDER }));
  return [
    ...tower,
    ...[-4, -3, -2, -1, 1, 2, 3].map((along) => ({ x: TOWER_X + shift + along * GIRDER, y: HOOK.y })),
  ];
}

function script(plan: Plan<CraneMoves>): Script {
  const { defeat, strength } = plan;
  const fallsAt = defeat + FALL_DELAY;
  const radius = 28 + 4 * strength;
  const swings = movesOf(plan, (row) => row.swings).map((swing) => ({
    ...swing,
    smash: swing.at - (swing.period >> 2),
    length: hypotenuse(REACH, swing.y - HOOK.y),
  }));
  // The winch sets each swing's length on the way back, so the ball winds up at the height at which it will strike.
  const lengths: Keyframes = [
    ...plan.acts.flatMap(({ row, start, end }): Keyframes => {
      if (!row.swings) return [start + 40, end - 40].map((tick) => [tick, WOUND_IN]);
      return swings
        .filter(({ at }) => at >= start && at < end)
        .flatMap(({ at, period, length }) =>
          [at - period / 2, at + Math.ceil(period / 8)].map((tick) => [tick, length]),
        );
    }),
    [defeat + 40, 80],
  ];
  const shifts: Keyframes = [
    [-130, OFF_STAGE * 2],
    [130, 0],
  ];
  const trolley: Keyframes = [
    ...plan.acts.flatMap(
      ({ row, start, end }): Keyframes =>
        [start + 60, end - 60].map((tick) => [tick, row.swings ? 0 : PARKED]),
    ),
    [defeat + 20, 0],
  ];
  const chain = chainOf();
  const [shards, wreck] = [new Debris('pipeShard'), new Debris('girder')];
  const chunks = new Bodies(16);
  const collisions = new Collisions(chunks);

  /** The ball gathers pace before a run of swings, and comes to rest after it. */
  function swingAt(tick: number): number {
    const swing = swings.find(({ at, period }) => tick < at + period / 2) ?? swings.at(-1);
    if (!swing) return 0;
    const { at, period } = swing;
    const pace = progress(tick, at - 292, at - 162) * progress(tick, at + period, at + period / 2);
    return -REACH * pace * cosine((tick - at) / period);
  }

  function ballAt(tick: number, shift: number): Point {
    const across = lerp(swingAt(tick), CAB.x - HOOK.x, progress(tick, defeat - 70, defeat + 20));
    const length = valueAt(lengths, tick);
    const hanging = HOOK.y + Math.sqrt(Math.max(0, length * length - across * across));
    const fallen = progress(tick, fallsAt - FALL_TICKS, fallsAt);
    return { x: HOOK.x + across + shift, y: lerp(hanging, CAB.y - radius - 44, fallen * fallen) };
  }

  function playPipes(tick: number, put: Put): void {
    for (const { smash, length, chunks: count } of swings) {
      // Each grows out of the street as its turn comes, since a wide window already shows where it will stand.
      const grown = lerp(
        GROUND_Y + LIP_HEIGHT,
        HOOK.y + length - LIP_HEIGHT,
        progress(tick, smash - 150, smash - 90),
      );
      const top = { x: HOOK.x - radius + smash - tick, y: grown };
      putPuff(put, top, tick - smash);

      if (tick > smash || tick < smash - 150) continue;
      for (let y = top.y; y < GROUND_Y + LIP_HEIGHT; y += LIP_HEIGHT) {
        put(y === top.y ? 'pipeLip' : 'pipeShaft', top.x, y);
        if (tick === smash) shards.fling({ x: top.x, y }, 3, 300, 0.3);
      }
      for (let chunk = 0; tick === smash && chunk < count; chunk++)
        chunks.add({ ...BREAKS[chunk], x: top.x + BREAKS[chunk].x, radius: CHUNK_RADIUS });
    }
  }

  function playChunks(tick: number, put: Put): void {
    chunks.move(TICK, 420);
    collisions.bounceOffEachOther(0.8);
    bounceOffWalls(chunks, STREET, 0.9);
    for (let chunk = 0; chunk < chunks.count; chunk++) {
      // The street carries them off.
      chunks.vx[chunk] = lerp(chunks.vx[chunk], -170, 0.008);
      put(
        'pipeChunk',
        chunks.x[chunk],
        chunks.y[chunk],
        (chunk + (tick >> 4)) % 4,
        tick < fallsAt ? CHUNK_RADIUS : 0,
      );
    }
  }

  return (tick, put) => {
    const shift = valueAt(shifts, tick) - Math.max(0, tick - fallsAt);
    const hookShift = shift + valueAt(trolley, tick);
    const ball = ballAt(tick, hookShift);
    const act = actAt(plan, tick);
    const isStraining = act?.row.swings
      ? ball.x > HOOK.x + 50
      : !!act && tick < act.end - 200 && tick % GATE_TICKS < 90;
    if (tick < fallsAt) put('craneTop', TOWER_X + shift - 16, HOOK.y - 46);
    for (const girder of tick <= fallsAt ? girdersAt(shift) : []) {
      put('girder', girder.x, girder.y);
      if (tick === fallsAt) wreck.fling(girder, 1, 200, 0.3);
    }
    wreck.play(tick, put);
    playPipes(tick, put);
    put('craneCab', CAB.x + shift, CAB.y, tick >= fallsAt ? DAZED : isStraining ? STRAINING : GRINNING);
    shards.play(tick, put);
    playChunks(tick, put);
    if (tick < fallsAt - FALL_TICKS) chain(put, { x: HOOK.x + hookShift, y: HOOK.y }, ball);
    put(
      'wreckingBall',
      ball.x,
      ball.y,
      strength - 1,
      tick < fallsAt && (act?.row.swings || !plan.isFight) ? radius : 0,
    );
    putPuff(put, { x: ball.x, y: ball.y + radius }, tick - fallsAt);
    if (tick > fallsAt) putDizzyStars(put, { x: CAB.x + shift, y: CAB.y - 56 }, tick);
  };
}

export const crane: Giant<CraneMoves> = {
  table: CRANE_TABLE,
  script,
  faces: ['craneCab'],
  body: ['craneCab', 'craneTop', 'girder', 'chainLink', 'wreckingBall'],
  // It reverses, and rattles as it goes.
  getaway: (actor, age) => ({ ...actor, x: actor.x + fled(age), y: actor.y - 2 * ((age >> 3) & 1) }),
};
