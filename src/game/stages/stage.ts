/** A stage is data: a row of gates and the pieces among them, all in small whole numbers. */

import type { Gate } from './gate.ts';
import { JOURNEY_LANDS } from './journey/lands.ts';
import type { Piece } from './pieces/index.ts';

export type Land = (typeof JOURNEY_LANDS)[number]['id'];
export const LANDS: Land[] = JOURNEY_LANDS.map(({ id }) => id);

export interface Stage {
  land: Land;
  gates: Gate[];
  pieces: Piece[];
  /** Its maker's, cleaned as a player's name is. The Journey's stages have none. */
  title?: string;
  /** Its maker's tag, by which a flock knows their bird and so their name. */
  maker?: number;
  /** The stage that it is a remix of. `id` is that stage's `stageId`. */
  origin?: { id: number; title: string };
}

export const MOST_GATES = 60;
export const MOST_PIECES = 100;
