/** Lays gates along a drawn line. */

import { sine } from '../../engine/exact.ts';
import { clamp, lerp, type Point, progress } from '../../engine/math.ts';
import type { Random } from '../../engine/random.ts';
import { GATE_FIELDS } from '../stages/gate.ts';
import { MOST_GATES, type Stage } from '../stages/stage.ts';
import { withinRanges } from './edits.ts';
import { giantOver } from './rows.ts';

/** From one gate to the next. A steeper line is eased, so that whatever is drawn can be flown. */
const STEEPEST = 70;
const OPENING = 136;

/** The height at which a line last crosses a gate, or else that of its nearest point. */
function heightAt(line: readonly Point[], gate: number): number {
  const index = line.findLastIndex((to, i) => i > 0 && (line[i - 1].x - gate) * (to.x - gate) <= 0);
  if (index < 0) return line.reduce((a, b) => (Math.abs(b.x - gate) <= Math.abs(a.x - gate) ? b : a)).y;
  const [from, to] = [line[index - 1], line[index]];
  return from.x === to.x ? to.y : lerp(from.y, to.y, progress(gate, from.x, to.x));
}

/**
 * Each x of the line counts gates. Gates under it move to it, with their shapes and pieces, and past the stage's end it
 * lays new ones. A giant's sky stays as it is.
 */
export function drawn(stage: Stage, line: readonly Point[]): Stage {
  const along = line.map(({ x }) => clamp(Math.round(x), 0, MOST_GATES - 1));
  const gates = [...stage.gates];
  for (let gate = Math.min(gates.length, ...along); gate <= Math.max(...along); gate++) {
    if (gates[gate] && giantOver(stage, gate)) continue;
    const wanted = clamp(Math.round(heightAt(line, gate)), ...GATE_FIELDS.y);
    const before = gates[gate - 1]?.y ?? wanted;
    gates[gate] = {
      ...(gates[gate] ?? { opening: OPENING }),
      y: clamp(wanted, before - STEEPEST, before + STEEPEST),
    };
  }
  const pieces = stage.pieces.map((piece) =>
    'y' in piece ? { ...piece, y: piece.y + gates[piece.gate].y - stage.gates[piece.gate].y } : piece,
  );
  return withinRanges({ ...stage, gates, pieces });
}

/** Two waves at random, for a maker who has no finger to draw with or wants a surprise. */
export function scribble(first: number, count: number, random: Random): Point[] {
  const [phase, slow, fast] = [random(), lerp(0.06, 0.14, random()), lerp(0.2, 0.4, random())];
  return Array.from({ length: count }, (_, step) => ({
    x: first + step,
    y: 215 + 80 * sine(phase + slow * step) + 25 * sine(fast * step),
  }));
}
