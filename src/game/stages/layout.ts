import { hypotenuse } from '../../engine/exact.ts';
import type { FixedStep } from '../../engine/fixed-step.ts';
import { clamp } from '../../engine/math.ts';
import { Pace, PacedStep } from '../../engine/paced-step.ts';
import { completed, type Slices } from '../../engine/slices.ts';
import type { BirdState, Events } from '../rules/bird-state.ts';
import { CRASHED } from '../rules/bird-state.ts';
import { BIRD_RADIUS, PIPE_REACH, TICKS_PER_SECOND } from '../rules/constants.ts';
import { gateDistance } from '../rules/gates.ts';
import type { Gate } from './gate.ts';
import { GATE_FIELDS } from './gate.ts';
import { type Ball, BallTracks, bouncingTicks } from './pieces/ball.ts';
import { type Hourglass, hourglassScale } from './pieces/hourglass.ts';
import { kindOf, type Piece, piecesOf } from './pieces/index.ts';
import type { Circle, Range } from './pieces/kind.ts';
import type { Land, Stage } from './stage.ts';

const TICKS_A_SLICE = 32;

/** What a bird can meet on one tick, at any height. */
interface Column {
  /** By their places among the stage's pieces. */
  touching: number[];
  hazards: Circle[];
}

/** A stage in motion: where everything is at any tick. Its tables are worked out when first needed. */
export class Layout implements Stage {
  readonly land: Land;
  readonly gates: Gate[];
  readonly pieces: Piece[];
  readonly title?: string;
  #movers: Piece[][];
  #hourglasses: Hourglass[];
  #balls?: BallTracks;
  #columns?: Column[];
  #pace?: Pace;

  constructor({ land, gates, pieces, title }: Stage) {
    this.land = land;
    this.gates = gates;
    this.pieces = pieces;
    this.title = title;
    this.#movers = gates.map((_, gate) =>
      pieces.filter((piece) => piece.gate === gate && kindOf(piece).sway),
    );
    this.#hourglasses = piecesOf(pieces, 'hourglass');
  }

  /** The tick on which the last gate is passed. */
  get finish(): number {
    return gateDistance(this.gates.length - 1);
  }

  /** A gate past the finish has the last gate's height. */
  gapY(anyGate: number, tick: number): number {
    const gate = clamp(anyGate, 0, this.gates.length - 1);
    let { y } = this.gates[gate];
    for (const piece of this.#movers[gate]) y += kindOf(piece).sway?.(piece, tick) ?? 0;
    return clamp(y, GATE_FIELDS.y[0], GATE_FIELDS.y[1]);
  }

  ballShape(ball: Ball, tick: number): Circle {
    this.#balls ??= new BallTracks(piecesOf(this.pieces, 'ball'), this.gates, this);
    return this.#balls.shapeAt(ball, tick);
  }

  /** How fast the world runs at a tick: 1, or less under an hourglass. */
  timeScale(tick: number): number {
    return this.#hourglasses.reduce((slowest, piece) => Math.min(slowest, hourglassScale(piece, tick)), 1);
  }

  get pace(): Pace {
    this.#pace ??= new Pace(this.finish, (tick) => this.timeScale(tick));
    return this.#pace;
  }

  startSteps(time: number, firstTick: number): FixedStep {
    return new PacedStep(this.pace, TICKS_PER_SECOND, time, firstTick);
  }

  /** Lets the pieces act on a bird that has just moved. */
  meet(bird: BirdState): Events {
    let events = this.hazardTouching(bird) ? CRASHED : 0;
    for (const index of this.#columnAt(bird.tick).touching) {
      const piece = this.pieces[index];
      events |= kindOf(piece).touch?.(piece, bird, index) ?? 0;
    }
    return events;
  }

  hazardTouching(bird: BirdState): Circle | undefined {
    for (const hazard of this.#columnAt(bird.tick).hazards) {
      if (hypotenuse(hazard.x - bird.distance, hazard.y - bird.y) <= hazard.radius + BIRD_RADIUS)
        return hazard;
    }
    return undefined;
  }

  /** Whether there is nothing to mind but still pipes, from the gate before this one to this one's far side. */
  isCalm(gate: number): boolean {
    if (this.#movers[gate].length) return false;
    for (let tick = gateDistance(gate - 1); tick <= gateDistance(gate) + PIPE_REACH; tick++) {
      const { touching, hazards } = this.#columnAt(tick);
      if (hazards.length || touching.some((index) => this.pieces[index].kind !== 'seed')) return false;
    }
    return true;
  }

  /** Works out what a bird can meet now, rather than on the first tick of a flight. */
  prepare(): readonly Column[] {
    return this.#columns ?? completed(this.preparing());
  }

  *preparing(): Slices<readonly Column[]> {
    this.#columns ??= yield* this.#survey();
    return this.#columns;
  }

  #columnAt(tick: number): Column {
    return this.prepare()[Math.min(tick, this.finish)];
  }

  *#survey(): Slices<Column[]> {
    const columns = Array.from({ length: this.finish + 1 }, (): Column => ({ touching: [], hazards: [] }));
    for (const [index, piece] of this.pieces.entries()) {
      const [from, to] = this.#reachOf(piece);
      for (let tick = from; tick <= Math.min(to, this.finish); tick++) {
        if (tick % TICKS_A_SLICE === 0) yield;
        if (kindOf(piece).touch) columns[tick].touching.push(index);
        for (const hazard of this.#hazardsOf(piece, tick)) {
          if (Math.abs(hazard.x - tick) <= hazard.radius + BIRD_RADIUS) columns[tick].hazards.push(hazard);
        }
      }
    }
    return columns;
  }

  #reachOf(piece: Piece): Range {
    return piece.kind === 'ball' ? bouncingTicks(piece) : (kindOf(piece).reach?.(piece) ?? [0, -1]);
  }

  #hazardsOf(piece: Piece, tick: number): Circle[] {
    if (piece.kind === 'ball') return [this.ballShape(piece, tick)];
    return kindOf(piece).hazards?.(piece, tick, this) ?? [];
  }
}
