import { LIP_HEIGHT } from '../rules/constants.ts';
import { type Pipe, pairOf } from '../rules/outline.ts';
import type { Range } from './pieces/kind.ts';

/**
 * What a gate may be besides a pair of pipes: open sky, a lone pipe from below or above, a fork with a second gap,
 * or a pair that a tunnel joins to the gate before. A shape's place here gives its code. Only ever append.
 */
export const SHAPES = ['sky', 'below', 'above', 'fork', 'tunnel'] as const;

export type Shape = (typeof SHAPES)[number];

export interface Gate {
  /** The middle of the gap, at rest. A bird restarts there. */
  y: number;
  /** The height of the gap. */
  opening: number;
  shape?: Shape;
}

export const GATE_FIELDS: Record<'y' | 'opening', Range> = { y: [90, 340], opening: [80, 200] };

/** Open sky has no opening of its own. This one sizes a finish tape there. */
export const SKY_OPENING = 120;
/** A fork's second gap is the classic's. It lies on whichever side of the first has more room. */
const RICH_OPENING = 96;
const MIDDLE_Y = 200;

/** Which way a fork's second gap lies from its first: 1 is down. */
function richSide(y: number): number {
  return y > MIDDLE_Y ? -1 : 1;
}

/** The middle of a fork's second gap. */
export function richGapY({ y, opening }: Gate): number {
  return y + richSide(y) * ((opening + RICH_OPENING) / 2 + 2 * LIP_HEIGHT);
}

export function pipesOf({ y, opening, shape }: Gate): Pipe[] {
  const edge = opening / 2;
  if (shape === 'sky') return [];
  if (shape === 'below' || shape === 'above') return [{ side: shape === 'below' ? 1 : -1, edge }];
  if (shape !== 'fork') return pairOf(edge);
  const side = richSide(y);
  const islandEnd = edge + 2 * LIP_HEIGHT;
  return [
    { side: -side, edge },
    { side, edge, isStub: true },
    { side: -side, edge: -islandEnd, isStub: true },
    { side, edge: islandEnd + RICH_OPENING },
  ];
}

/** The pipe that a bird is nearest to or deepest in, when it is so far below the middle of the gap. */
export function pipeFacing(pipes: readonly Pipe[], below: number): Pipe | undefined {
  let facing: Pipe | undefined;
  let deepest = -Infinity;
  for (const pipe of pipes) {
    const depth = pipe.side * below - pipe.edge;
    if (depth <= deepest || (pipe.isStub && depth > LIP_HEIGHT)) continue;
    facing = pipe;
    deepest = depth;
  }
  return facing;
}
