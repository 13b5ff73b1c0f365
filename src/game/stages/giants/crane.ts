/** A wrecking crane backs away before the bird. Its ball smashes each pipe on the way, and swings on at the bird. */

import { Bodies } from '../../../engine/bodies.ts';
import { type Box, bounceOffWalls, Collisions } from '../../../engine/collisions.ts';
import { cosine, hypotenuse } from '../../../engine/exact.ts';
import { type Keyframes, valueAt } from '../../../engine/keyframes.ts';
import { lerp, type Point, progress } from '../../../engine/math.ts';
import { type Material, pullSprings } from '../../../engine/springs.ts';
import { GROUND_Y, LIP_HEIGHT } from '../../rules/constants.ts';
import { Debris, putDizzyStars, putPuff } from './debris.ts';
import {
  defeatTick,
  FALL_DELAY,
  GATE_TICKS,
  type Giant,
  type GiantKind,
  giantKind,
  OFF_STAGE,
  strikeTick,
  TICK,
} from './giant.ts';
import type { Put, Script } from './recording.ts';

/** Two an attack: the height at which the ball reaches the bird, and the chunks of pipe that come bouncing with it. */
const SWINGS = [
  { y: 270, chunks: 0 },
  { y: 190, chunks: 0 },
  { y: 110, chunks: 2 },
  { y: 235, chunks: 2 },
  { y: 45, chunks: 4 },
  { y: 165, chunks: 4 },
];
const SWING_TICKS = 2 * GATE_TICKS;
const HOOK: Point = { x: 96, y: 12 };
const REACH = 102;
const CAB: Point = { x: 150, y: GROUND_Y - 48 };
const TOWER_X = 176;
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
  const tower = Array.from({ length: 10 }, (_, up) => ({ x: TOWER_X + shift, y: HOOK.y + up * GIRDER }));
  return [
    ...tower,
    ...[-2.5, -2, -1, 1].map((along) => ({ x: TOWER_X + shift + along * GIRDER, y: HOOK.y })),
  ];
}

function script(giant: Giant): Script {
  const defeat = defeatTick(giant);
  const fallsAt = defeat + FALL_DELAY;
  const radius = 28 + 4 * giant.strength;
  const swings = SWINGS.slice(0, 2 * giant.attacks).map((swing, index) => {
    const at = strikeTick(2 * index);
    return { ...swing, at, smash: at - (SWING_TICKS >> 2), length: hypotenuse(REACH, swing.y - HOOK.y) };
  });
  // The winch sets each swing's length on the way back, so the ball winds up at the height at which it will strike.
  const lengths: Keyframes = [
    ...swings.flatMap(
      ({ at, length }): Keyframes => [
        [at - GATE_TICKS, length],
        [at + 40, length],
      ],
    ),
    [defeat + 40, 80],
  ];
  const shifts: Keyframes = [
    [-130, OFF_STAGE * 2],
    [130, 0],
  ];
  const chain = chainOf();
  const [shards, wreck] = [new Debris('pipeShard'), new Debris('girder')];
  const chunks = new Bodies(16);
  const collisions = new Collisions(chunks);

  function ballAt(tick: number, shift: number): Point {
    const swing = -REACH * progress(tick, 100, 230) * cosine((tick - strikeTick(0)) / SWING_TICKS);
    const across = lerp(swing, CAB.x - HOOK.x, progress(tick, defeat - 70, defeat + 20));
    const length = valueAt(lengths, tick);
    const hanging = HOOK.y + Math.sqrt(Math.max(0, length * length - across * across));
    const fallen = progress(tick, fallsAt - FALL_TICKS, fallsAt);
    return { x: HOOK.x + across + shift, y: lerp(hanging, CAB.y - radius - 32, fallen * fallen) };
  }

  function playPipes(tick: number, put: Put): void {
    for (const { smash, length, chunks: count } of swings) {
      // They grow out of the street as the crane arrives, since a wide window already shows where they stand.
      const grown = lerp(GROUND_Y + LIP_HEIGHT, HOOK.y + length - LIP_HEIGHT, progress(tick, 0, 60));
      const top = { x: HOOK.x - radius + smash - tick, y: grown };
      putPuff(put, top, tick - smash);

      if (tick > smash || top.x > OFF_STAGE) continue;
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
    const ball = ballAt(tick, shift);
    const isWindingUp = tick > GATE_TICKS && ball.x > HOOK.x + 50;
    for (const girder of tick <= fallsAt ? girdersAt(shift) : []) {
      put('girder', girder.x, girder.y);
      if (tick === fallsAt) wreck.fling(girder, 1, 200, 0.3);
    }
    wreck.play(tick, put);
    playPipes(tick, put);
    put('craneCab', CAB.x + shift, CAB.y, tick >= fallsAt ? DAZED : isWindingUp ? STRAINING : GRINNING);
    shards.play(tick, put);
    playChunks(tick, put);
    if (tick < fallsAt - FALL_TICKS) chain(put, { x: HOOK.x + shift, y: HOOK.y }, ball);
    put('wreckingBall', ball.x, ball.y, giant.strength - 1, tick < fallsAt ? radius : 0);
    putPuff(put, { x: ball.x, y: ball.y + radius }, tick - fallsAt);
    if (tick > fallsAt) putDizzyStars(put, { x: CAB.x + shift, y: CAB.y - 30 }, tick);
  };
}

export const crane: GiantKind<'crane'> = giantKind(script);
