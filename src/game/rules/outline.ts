import type { Polygon } from '../../engine/geometry.ts';
import { GAP_HALF_HEIGHT, PIPE_HALF_WIDTH, PIPE_OUTLINE } from './constants.ts';

/** One pipe of a gate. */
export interface Pipe {
  /** The way that it runs from its lip: 1 is down, and −1 is up. */
  side: number;
  /** From the middle of the gate's gap to the face of its lip, measured that same way. */
  edge: number;
  /** It is a lip and no more, as each half of a fork's island is. */
  isStub?: boolean;
}

/** The lower pipe and the upper, of a gap that opens `edge` each way. */
export function pairOf(edge: number): Pipe[] {
  return [1, -1].map((side) => ({ side, edge }));
}

/** Measured from the middle of the gate's gap. */
export function pipeOutline({ side, edge, isStub }: Pipe): Polygon {
  return PIPE_OUTLINE.filter(({ x }) => !isStub || Math.abs(x) === PIPE_HALF_WIDTH).map(({ x, y }) => ({
    x,
    y: side * (y + edge - GAP_HALF_HEIGHT),
  }));
}
