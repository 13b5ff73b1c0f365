/** A stage in miniature, with a column for each gate. */

import type { Context } from '../canvas/cached-canvas.ts';
import { clamp } from '../engine/math.ts';
import { GROUND_Y, PIPE_SPACING } from '../game/rules/constants.ts';
import type { FormName } from '../game/rules/forms.ts';
import { gateDistance } from '../game/rules/gates.ts';
import { pipeOutline } from '../game/rules/outline.ts';
import { Layout } from '../game/stages/layout.ts';
import { CRATE_SIZE, cratesOf } from '../game/stages/pieces/crates.ts';
import { isGiant, kindOf, type Piece } from '../game/stages/pieces/index.ts';
import { jellyfishShapes } from '../game/stages/pieces/jellyfish.ts';
import { worldX } from '../game/stages/pieces/kind.ts';
import { spikesOf } from '../game/stages/pieces/spikes.ts';
import { waspShapes } from '../game/stages/pieces/wasps.ts';
import { landAt } from '../game/stages/sections.ts';
import type { Land, Stage } from '../game/stages/stage.ts';
import { INK } from './art.ts';

const COLOURS: Record<Land, { sky: string; pipe: string }> = {
  town: { sky: '#2272b8', pipe: '#a6ea55' },
  coast: { sky: '#12788c', pipe: '#ffa294' },
  desert: { sky: '#a8503c', pipe: '#9be06a' },
  peaks: { sky: '#4a58b0', pipe: '#e4f7fb' },
  aurora: { sky: '#22366c', pipe: '#c9a8ff' },
};
const DANGER = '#ff6a60';
const CRATE = '#f5a623';
/** Of each form's place: what lies between its roof and its floor, and beyond them. */
const PLACES: Partial<Record<FormName, { air: string; rock?: string }>> = {
  rocket: { air: '#5a3cc0' },
  diver: { air: '#27a3cf' },
  bat: { air: '#1b2858', rock: '#b0733f' },
};
const WALL = '#33284f';
export const GIANT_SIGN = '.#######. ######### #..###..# ##..#..## ######### #.#.#.#.# #.......# .#######.';
const GIANT = GIANT_SIGN.split(' ');
/** In the picture's pixels. A narrower column has no room for a large dot, or for outlines. */
const NARROW_COLUMN = 4;
const OUTLINED_COLUMN = 7;

class StageMap {
  #context: Context;
  #stage: Layout;
  #first: number;
  #column: number;
  #scale: number;

  constructor(context: Context, stage: Stage, first: number, count: number) {
    this.#context = context;
    this.#stage = new Layout(stage);
    this.#first = first;
    this.#column = context.canvas.width / count;
    this.#scale = context.canvas.height / GROUND_Y;
  }

  sky(gate: number): void {
    this.#band(COLOURS[landAt(this.#stage, gate)].sky, gate, 1, 0);
  }

  /** The place of the form that leads to a gate. */
  place(gate: number): void {
    const place = PLACES[this.#stage.formTo(gate).name];
    const [from, to] = [this.#across(gate - 1), this.#across(gate)];
    for (let x = from; place && x < to; x++) {
      const distance = gateDistance(gate - 1 + (x + 0.5 - from) / (to - from));
      const [roof, floor] = this.#stage.roomAt(distance, distance);
      if (place.rock) this.#fill(place.rock, x, 1, 0, GROUND_Y);
      this.#fill(place.air, x, 1, roof, Math.min(floor, GROUND_Y));
    }
  }

  gate(index: number): void {
    const [before, gate] = [this.#stage.gates[index - 1], this.#stage.gates[index]];
    const colour = COLOURS[landAt(this.#stage, index)].pipe;
    if (this.#stage.hasTunnelTo(index)) {
      const [from, to] = [this.#across(index - 1), this.#across(index)];
      for (let x = from; x < to; x++) {
        const share = (x - from) / (to - from);
        const [y, opening] = (['y', 'opening'] as const).map(
          (key) => before[key] + (gate[key] - before[key]) * share,
        );
        this.#fill(WALL, x, 1, 0, y - opening / 2);
        this.#fill(WALL, x, 1, y + opening / 2, GROUND_Y);
      }
    }
    const width = clamp(Math.round(this.#column / 3), 1, 6);
    for (const pipe of this.#stage.pipesAt(index)) {
      const ys = pipeOutline(pipe).map(({ y }) => clamp(gate.y + y, 0, GROUND_Y));
      const [left, top, bottom] = [this.#across(index) - (width >> 1), Math.min(...ys), Math.max(...ys)];
      this.#block(colour, left, width, top, bottom);
      if (this.#column < OUTLINED_COLUMN) continue;
      // With a lip at each open end, a bar reads as a pipe.
      const lip = 2 / this.#scale;
      if (top > 0) this.#block(colour, left - 1, width + 2, top, top + lip);
      if (bottom < GROUND_Y) this.#block(colour, left - 1, width + 2, bottom - lip, bottom);
    }
  }

  piece(piece: Piece): void {
    const span = kindOf(piece).span?.(piece) ?? 1;
    if (isGiant(piece)) this.#giant(piece.gate, span);
    else if (piece.kind === 'tide') this.#band('#5fd8f0c0', piece.gate, span, GROUND_Y - piece.height);
    else if (piece.kind === 'lantern') this.#band('#08061c40', piece.gate, span, 0);
    else if (piece.kind === 'hourglass') this.#band('#8ceee230', piece.gate, span, 0);
    else if (piece.kind === 'updraft')
      this.#band('#ffffff48', piece.gate + piece.x / PIPE_SPACING + 0.3, 0.4, 0);
    else if (piece.kind === 'wasps')
      for (const { x, y } of waspShapes(piece, worldX(piece))) this.#dot(DANGER, x, y);
    else if (piece.kind === 'jellyfish')
      for (const { x, y } of jellyfishShapes(piece, worldX(piece))) this.#dot(DANGER, x, y);
    else if (piece.kind === 'crates') {
      const crates = cratesOf(piece, 0);
      this.#post(CRATE, worldX(piece), crates[0].y, crates[crates.length - 1].y + CRATE_SIZE);
    } else if (piece.kind === 'spikes')
      for (const { x, base, tip } of spikesOf(piece, worldX(piece), this.#stage))
        this.#post(DANGER, x, Math.min(base, tip), Math.max(base, tip));
    else if (piece.kind !== 'border' && !kindOf(piece).forms) {
      const colour =
        piece.kind === 'seed' || piece.kind === 'weakspot'
          ? '#ffd23f'
          : piece.kind === 'ball' || piece.kind === 'sparks'
            ? DANGER
            : '#fff';
      if ('y' in piece) this.#dot(colour, worldX(piece), piece.y);
      else this.#dot(colour, gateDistance(piece.gate), this.#stage.gates[piece.gate].y);
    }
  }

  #giant(gate: number, span: number): void {
    const context = this.#context;
    this.#band('#5a2d9c90', gate, span, 0);
    const room = Math.min(context.canvas.height, span * this.#column);
    const size = Math.max(1, Math.floor((0.7 * room) / GIANT[0].length));
    const left = this.#across(gate + (span - 1) / 2) - ((size * GIANT[0].length) >> 1);
    const top = (context.canvas.height - size * GIANT.length) >> 1;
    context.fillStyle = '#fff';
    for (const [row, cells] of GIANT.entries())
      for (const [place, cell] of [...cells].entries())
        if (cell === '#') context.fillRect(left + place * size, top + row * size, size, size);
  }

  /** The middle of a gate's column. */
  #across(gate: number): number {
    return Math.round((gate - this.#first + 0.5) * this.#column);
  }

  #band(colour: string, gate: number, span: number, top: number): void {
    const left = this.#across(gate - 0.5);
    this.#fill(colour, left, this.#across(gate + span - 0.5) - left, top, GROUND_Y);
  }

  #dot(colour: string, distance: number, y: number): void {
    this.#post(colour, distance, y, y);
  }

  /** As wide as a dot, and at least as tall. */
  #post(colour: string, distance: number, top: number, bottom: number): void {
    const size = this.#column < NARROW_COLUMN ? 1 : 2;
    const x = this.#across((distance - gateDistance(0)) / PIPE_SPACING);
    this.#block(colour, x - 1, size, top, Math.max(bottom, top + size / this.#scale));
  }

  #block(colour: string, x: number, width: number, top: number, bottom: number): void {
    const pixel = 1 / this.#scale;
    if (this.#column >= OUTLINED_COLUMN) this.#fill(INK, x - 1, width + 2, top - pixel, bottom + pixel);
    this.#fill(colour, x, width, top, bottom);
  }

  /** Across in the picture's pixels, and down in the world's. */
  #fill(colour: string, x: number, width: number, top: number, bottom: number): void {
    const [from, to] = [Math.round(top * this.#scale), Math.round(bottom * this.#scale)];
    this.#context.fillStyle = colour;
    this.#context.fillRect(x, from, width, to - from);
  }
}

/** Fills the canvas with `count` columns, which may run past the stage's end. */
export function paintStageMap(context: Context, stage: Stage, first = 0, count = stage.gates.length): void {
  const map = new StageMap(context, stage, first, count);
  for (let gate = first; gate < first + count; gate++) map.sky(gate);
  for (let gate = first; gate <= Math.min(first + count, stage.gates.length - 1); gate++) map.place(gate);
  // From the last, so that a tunnel's walls do not cover the pipes before it.
  for (let gate = Math.min(first + count, stage.gates.length) - 1; gate >= first; gate--) map.gate(gate);
  for (const piece of stage.pieces) map.piece(piece);
}

/** The first two gates that have pipes, at the canvas's sides and over whatever it holds. */
export function paintTwoGates(context: Context, { land, gates }: Stage): void {
  const piped = gates.filter(({ shape }) => shape !== 'sky').map(({ y, opening }) => ({ y, opening }));
  const pair = piped.slice(0, 2);
  const map = new StageMap(context, { land, gates: pair, pieces: [] }, 0.2, 1.6);
  for (const gate of pair.keys()) map.gate(gate);
}
