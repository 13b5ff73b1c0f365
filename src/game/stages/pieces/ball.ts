import { Bodies } from '../../../engine/bodies.ts';
import { type Box, bounceOffPolygon, bounceOffWalls, Collisions } from '../../../engine/collisions.ts';
import { lerp, type Point } from '../../../engine/math.ts';
import type { Slices } from '../../../engine/slices.ts';
import { GROUND_Y, TICKS_PER_SECOND } from '../../rules/constants.ts';
import { gateDistance, nearestGate } from '../../rules/gates.ts';
import { pipeOutline } from '../../rules/outline.ts';
import type { Gate } from '../gate.ts';
import { pipesOf } from '../gate.ts';
import { type AtGate, type Circle, type Kind, type Range, type Surroundings, worldX } from './kind.ts';

/** A beach ball. It lies before its gate until it is kicked up, then bounces off ground, pipes and other balls. */
export interface Ball extends AtGate<'ball'> {
  x: number;
  /** The top of its bounce. */
  y: number;
  /** Pixels a second to the right. */
  drift: number;
  /** It is kicked this many ticks before the bird is over it. */
  lead: number;
}

export const BALL_RADIUS = 12;
const BALL_GRAVITY = 420;
const ELASTIC = 1;
const LYING_Y = GROUND_Y - BALL_RADIUS;
/** By then the bird is long gone, and the ball is left where it is. */
const BOUNCING_TICKS = 12 * TICKS_PER_SECOND;
const BEACH: Box = { left: -Infinity, right: Infinity, top: -Infinity, bottom: GROUND_Y };

export const ball: Kind<Ball> = {
  fields: { x: [-118, -39], y: [100, 355], drift: [-60, 60], lead: [60, 315] },
};

export function bouncingTicks(piece: Ball): Range {
  const kick = worldX(piece) - piece.lead;
  return [kick, kick + BOUNCING_TICKS];
}

function kickSpeed(top: number): number {
  return Math.sqrt(2 * BALL_GRAVITY * (LYING_Y - top));
}

/** The `lead` that has a ball at the top of its bounce as the bird passes. */
export function leadToTop(top: number): number {
  return Math.round((kickSpeed(top) / BALL_GRAVITY) * TICKS_PER_SECOND);
}

/** Balls knock each other about, so all of a stage's are bounced together. It yields once a tick. */
function* bouncing(tracks: Map<Ball, Point[]>, gates: readonly Gate[], surroundings: Surroundings): Slices {
  const [balls, points] = [[...tracks.keys()], [...tracks.values()]];
  const pipes = gates.map((gate) => pipesOf(gate).map(pipeOutline));
  const bodies = new Bodies(balls.length);
  const collisions = new Collisions(bodies);
  const kicks = balls.map((piece) => bouncingTicks(piece)[0]);
  for (let tick = Math.min(...kicks); ; tick++) {
    for (let i = kicks.indexOf(tick); i >= 0; i = kicks.indexOf(tick, i + 1)) kick(bodies, balls[i], i);
    for (let body = bodies.count - 1; body >= 0; body--) {
      const gate = nearestGate(bodies.x[body]);
      const gap = { x: gateDistance(gate), y: surroundings.gapY(gate, tick) };
      for (const pipe of pipes[gate] ?? []) bounceOffPolygon(bodies, body, pipe, gap, ELASTIC);
      const recorded = points[bodies.kind[body]].push({ x: bodies.x[body], y: bodies.y[body] });
      if (recorded > BOUNCING_TICKS) bodies.remove(body);
    }
    bodies.move(1 / TICKS_PER_SECOND, BALL_GRAVITY);
    collisions.bounceOffEachOther(ELASTIC);
    bounceOffWalls(bodies, BEACH, ELASTIC);
    yield;
  }
}

/** Where a stage's balls are. They are bounced only as far as has been asked, once, and then looked up. */
export class BallTracks {
  #tracks: Map<Ball, Point[]>;
  #bouncing: Slices;

  constructor(balls: readonly Ball[], gates: readonly Gate[], surroundings: Surroundings) {
    this.#tracks = new Map(balls.map((piece) => [piece, []]));
    this.#bouncing = bouncing(this.#tracks, gates, surroundings);
  }

  /** The piece must be one of the stage's own. The tick may lie between two. */
  shapeAt(piece: Ball, tick: number): Circle {
    const track = this.#tracks.get(piece) as Point[];
    const age = Math.min(tick - bouncingTicks(piece)[0], BOUNCING_TICKS);
    if (age < 0) return { x: worldX(piece), y: LYING_Y, radius: BALL_RADIUS };
    while (track.length <= Math.ceil(age)) this.#bouncing.next();
    const [from, to] = [track[Math.floor(age)], track[Math.ceil(age)]];
    return { x: lerp(from.x, to.x, age % 1), y: lerp(from.y, to.y, age % 1), radius: BALL_RADIUS };
  }
}

function kick(bodies: Bodies, piece: Ball, label: number): void {
  const vy = -kickSpeed(piece.y);
  bodies.add({ x: worldX(piece), y: LYING_Y, vx: piece.drift, vy, radius: BALL_RADIUS, kind: label });
}
