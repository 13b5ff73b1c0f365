import { hypotenuse } from '../../engine/exact.ts';
import type { FixedStep } from '../../engine/fixed-step.ts';
import { clamp, lerp, progress } from '../../engine/math.ts';
import { Pace, PacedStep } from '../../engine/paced-step.ts';
import type { Slices } from '../../engine/slices.ts';
import type { BirdState, Events } from '../rules/bird-state.ts';
import { CRASHED } from '../rules/bird-state.ts';
import {
  BIRD_RADIUS,
  CEILING_Y,
  GAP_HALF_HEIGHT,
  GROUND_Y,
  PIPE_HALF_WIDTH,
  PIPE_REACH,
  TICKS_PER_SECOND,
} from '../rules/constants.ts';
import { BAT, BIRD, type Form } from '../rules/forms.ts';
import { gateDistance, nearestGate, nextGate } from '../rules/gates.ts';
import { type Pipe, pairOf } from '../rules/outline.ts';
import type { Gate } from './gate.ts';
import { GATE_FIELDS, pipeFacing, pipesOf } from './gate.ts';
import { type Ball, BallTracks, bouncingTicks } from './pieces/ball.ts';
import { kindOf, type Piece, piecesOf } from './pieces/index.ts';
import type { Circle, FormStretch, Range } from './pieces/kind.ts';
import { around } from './pieces/kind.ts';
import { holdIn, roomIn, takeForm } from './room.ts';
import type { Land, Stage } from './stage.ts';

const TICKS_A_SLICE = 32;

/** What a bird can meet on one tick, at any height. */
interface Column {
  /** By their places among the stage's pieces. */
  touching: number[];
  hazards: Circle[];
  /** The y of a tunnel's roof, and of its floor or the sea. */
  roof: number;
  floor: number;
  /** With no pipe from above, a bird could fly over everything. So the top of the world stops it. */
  hasCeiling: boolean;
  form: Form;
  room: Range;
}

function areEqual(a: readonly number[], b: readonly number[]): boolean {
  return a.length === b.length && a.every((each, index) => each === b[index]);
}

function areAlike(a: Column, b: Column): boolean {
  const isBare = !a.hazards.length && !b.hazards.length;
  return (
    isBare &&
    a.roof === b.roof &&
    a.floor === b.floor &&
    a.hasCeiling === b.hasCeiling &&
    a.form === b.form &&
    areEqual(a.room, b.room) &&
    areEqual(a.touching, b.touching)
  );
}

/** A layout, where it lies along a course. */
export interface Section {
  layout: Layout;
  land: Land;
  /** The course's gate that is the layout's first. */
  shift: number;
  /** The pieces before it, so that each seed on a course has a number of its own. */
  firstPiece: number;
}

/** What the rules ask of a course with pieces. A stage is one section, and Migration an endless row of them. */
export type Terrain = Pick<Layout, 'gapY' | 'pipesAt' | 'heightOnOutline' | 'hazardTouching'> & {
  meet(bird: BirdState): Events;
  sectionAt(tick: number): Section;
};

/** A stage in motion: where everything is at any tick. Its tables are worked out when first needed. */
export class Layout implements Stage {
  readonly land: Land;
  readonly gates: Gate[];
  readonly pieces: Piece[];
  readonly title?: string;
  readonly maker?: number;
  readonly origin?: Stage['origin'];
  #formStretches: FormStretch[];
  /** By the gate that each leads to. */
  #forms: Form[];
  #pipes: Pipe[][];
  #movers: Piece[][];
  #slowers: Piece[];
  #kept = new Map<object, unknown>();
  #section: Section;
  #onUse?: () => void;
  /** By tick, as far as anything has asked. */
  #columns: Column[] = [];
  #reaches?: Range[];
  #pace?: Pace;

  /** `onUse` hears when it is about to be flown or drawn. */
  constructor({ land, gates, pieces, title, maker, origin }: Stage, onUse?: () => void) {
    this.#onUse = onUse;
    this.land = land;
    this.gates = gates;
    this.pieces = pieces;
    this.title = title;
    this.maker = maker;
    this.origin = origin;
    this.#movers = gates.map((_, gate) =>
      pieces.filter((piece) => piece.gate === gate && kindOf(piece).sway),
    );
    this.#slowers = pieces.filter((piece) => kindOf(piece).timeScale);
    this.#formStretches = pieces.flatMap((piece) => kindOf(piece).forms?.(piece) ?? []);
    this.#forms = gates.map(() => BIRD);
    for (const { form, gate, gates } of this.#formStretches)
      this.#forms.fill(form, gate + 1, gate + gates + 1);
    this.#pipes = gates.map((each, gate) => (this.isInCave(gate) ? [] : pipesOf(each)));
    this.#section = { layout: this, land, shift: 0, firstPiece: 0 };
  }

  sectionAt(): Section {
    return this.#section;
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

  get formStretches(): readonly FormStretch[] {
    return this.#formStretches;
  }

  /** The form in which a bird comes to a gate. A gate past the finish has the last gate's. */
  formTo(gate: number): Form {
    return this.#forms[clamp(gate, 0, this.gates.length - 1)];
  }

  /** From a cave's mouth to its end, a gate has no pipes: its gap is the cave itself. */
  isInCave(gate: number): boolean {
    return this.formTo(gate) === BAT || this.formTo(gate + 1) === BAT;
  }

  roomAt(x: number, tick: number): Range {
    return roomIn(this, x, tick);
  }

  /** A gate past the finish has the classic's. */
  pipesAt(gate: number): readonly Pipe[] {
    return this.#pipes[gate] ?? pairOf(GAP_HALF_HEIGHT);
  }

  /** Moves and mirrors a bird's height so that the gate's nearest pipe lies where the classic's lower pipe does. */
  heightOnOutline(gate: number, below: number): number {
    const pipe = pipeFacing(this.pipesAt(gate), below);
    return pipe ? pipe.side * below - (pipe.edge - GAP_HALF_HEIGHT) : 0;
  }

  /** The y of the roof and the floor of the tunnel that leads to a gate. They run straight from lip to lip. */
  tunnelAt(gate: number, x: number, tick: number): Range {
    const share = progress(x, gateDistance(gate - 1) + PIPE_HALF_WIDTH, gateDistance(gate) - PIPE_HALF_WIDTH);
    const middle = lerp(this.gapY(gate - 1, tick), this.gapY(gate, tick), share);
    return around(middle, lerp(this.gates[gate - 1].opening, this.gates[gate].opening, share) / 2);
  }

  /** The first gate has none before it to be joined to. */
  hasTunnelTo(gate: number): boolean {
    return gate > 0 && this.gates[gate]?.shape === 'tunnel' && !this.isInCave(gate);
  }

  kept<Value>(piece: object, make: () => Value): Value {
    if (!this.#kept.has(piece)) this.#kept.set(piece, make());
    return this.#kept.get(piece) as Value;
  }

  ballShape(ball: Ball, tick: number): Circle {
    const bounce = (): BallTracks => new BallTracks(piecesOf(this.pieces, 'ball'), this.gates, this);
    return this.kept(BallTracks, bounce).shapeAt(ball, tick);
  }

  /** How fast the world runs at a tick: 1, or less under an hourglass. */
  timeScale(tick: number): number {
    return this.#slowers.reduce(
      (slowest, piece) => Math.min(slowest, kindOf(piece).timeScale?.(piece, tick) ?? 1),
      1,
    );
  }

  get pace(): Pace {
    this.#pace ??= new Pace(this.finish, (tick) => this.timeScale(tick));
    return this.#pace;
  }

  startSteps(time: number, firstTick: number): FixedStep {
    return new PacedStep(this.pace, TICKS_PER_SECOND, time, firstTick);
  }

  /** Lets the pieces act on a bird that has just moved. */
  meet(bird: BirdState, firstPiece = 0): Events {
    const { touching, hasCeiling, form, room } = this.#columnAt(bird.tick);
    let events = bird.form === form ? 0 : takeForm(bird, form);
    if (form !== BIRD) events |= holdIn(room, bird);
    if (this.hazardTouching(bird)) events |= CRASHED;
    if (hasCeiling && bird.y < CEILING_Y + BIRD_RADIUS) bird.velocity = Math.max(0, bird.velocity);
    for (const index of touching) {
      const piece = this.pieces[index];
      events |= kindOf(piece).touch?.(piece, bird, firstPiece + index, this) ?? 0;
    }
    return events;
  }

  /** A wall or the sea is given as the point of the bird that touches it. */
  hazardTouching(bird: BirdState): Circle | undefined {
    const { hazards, roof, floor } = this.#columnAt(bird.tick);
    const [top, bottom] = [bird.y - BIRD_RADIUS, bird.y + BIRD_RADIUS];
    if (top <= roof || bottom >= floor) return { x: bird.distance, y: top <= roof ? top : bottom, radius: 0 };
    for (const hazard of hazards) {
      if (hypotenuse(hazard.x - bird.distance, hazard.y - bird.y) <= hazard.radius + BIRD_RADIUS)
        return hazard;
    }
    return undefined;
  }

  /** Whether there is nothing to mind but still pipes, from the gate before this one to this one's far side. */
  isCalm(gate: number): boolean {
    if (this.#movers[gate].length || this.hasTunnelTo(gate) || this.formTo(gate) !== BIRD) return false;
    for (let tick = gateDistance(gate - 1); tick <= gateDistance(gate) + PIPE_REACH; tick++) {
      const { touching, hazards, floor } = this.#columnAt(tick);
      if (hazards.length || floor < GROUND_Y || touching.some((index) => this.pieces[index].kind !== 'seed'))
        return false;
    }
    return true;
  }

  /** Works out the whole table ahead of any bird, so that a search for a restart finds it ready. */
  *preparing(): Slices<readonly Column[]> {
    this.#onUse?.();
    while (this.#columns.length <= this.finish) {
      this.#columnAt(this.#columns.length + TICKS_A_SLICE);
      yield;
    }
    return this.#columns;
  }

  /** Frees its table and all that it has kept. They are worked out again when next needed. */
  forget(): void {
    this.#columns = [];
    this.#kept.clear();
  }

  #columnAt(anyTick: number): Column {
    const tick = Math.min(anyTick, this.finish);
    if (!this.#columns.length) this.#onUse?.();
    while (this.#columns.length <= tick) this.#addColumn();
    return this.#columns[tick];
  }

  #addColumn(): void {
    const tick = this.#columns.length;
    const column = this.#bareColumn(tick);
    this.#reaches ??= this.pieces.map((piece) => this.#reachOf(piece));
    this.#reaches.forEach(([from, to], index) => {
      if (tick < from || tick > to) return;
      const piece = this.pieces[index];
      if (kindOf(piece).touch) column.touching.push(index);
      column.floor = Math.min(column.floor, kindOf(piece).sea?.(piece, tick) ?? Infinity);
      for (const hazard of this.hazardsOf(piece, tick))
        if (Math.abs(hazard.x - tick) <= hazard.radius + BIRD_RADIUS) column.hazards.push(hazard);
    });
    // Most ticks are like the one before, and Migration keeps many layouts.
    const before = this.#columns.at(-1);
    this.#columns.push(before && areAlike(before, column) ? before : column);
  }

  #bareColumn(tick: number): Column {
    const gate = nextGate(tick);
    // A tunnel's walls begin at the far side of the gate before, which may have no pipes.
    const isInTunnel =
      this.hasTunnelTo(gate) && tick + BIRD_RADIUS >= gateDistance(gate - 1) + PIPE_HALF_WIDTH;
    const [roof, floor] = isInTunnel ? this.tunnelAt(gate, tick, tick) : [-Infinity, Infinity];
    const hasCeiling = this.pipesAt(nearestGate(tick)).every(({ side }) => side > 0);
    const room = this.roomAt(tick, tick);
    return { touching: [], hazards: [], roof, floor, hasCeiling, form: this.formTo(gate), room };
  }

  #reachOf(piece: Piece): Range {
    return piece.kind === 'ball' ? bouncingTicks(piece) : (kindOf(piece).reach?.(piece) ?? [0, -1]);
  }

  hazardsOf(piece: Piece, tick: number): Circle[] {
    if (piece.kind === 'ball') return [this.ballShape(piece, tick)];
    return kindOf(piece).hazards?.(piece, tick, this) ?? [];
  }
}
