import type { Range } from './pieces/kind.ts';

export interface Gate {
  /** The middle of the gap, at rest. */
  y: number;
  /** The height of the gap. */
  opening: number;
}

export const GATE_FIELDS: Record<keyof Gate, Range> = { y: [90, 340], opening: [80, 200] };
