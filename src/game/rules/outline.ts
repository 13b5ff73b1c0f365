import type { Polygon } from '../../engine/geometry.ts';
import { GAP_HALF_HEIGHT, PIPE_OUTLINE } from './constants.ts';

/** The lower pipe of a gap that opens `half` each way, measured from the gap's middle. The upper one mirrors it. */
export function pipeOutline(half: number): Polygon {
  return PIPE_OUTLINE.map(({ x, y }) => ({ x, y: y + half - GAP_HALF_HEIGHT }));
}
