import type { Layout, Terrain } from '../stages/layout.ts';

export type ModeId =
  'classic' | 'daily' | 'rush' | 'journey' | 'daily20' | 'migration' | 'dailyMix' | 'dailyStage';

/** What sets one way to play apart from another. */
export interface Mode {
  /** Names the mode in saves, addresses and the solver's arguments. */
  id: ModeId;
  /** What players know it as. */
  label: 'classic' | 'rush' | 'journey' | 'migration' | 'daily';
  /** Names the mode in links. A code is never reused. */
  code: number;
  /** The score at the finish line, or `Infinity`. For stages, it is the most that one may have. */
  gates: number;
  /** A crash ends the run, or sends the bird back to the last gate. There it may also cost a follower, and needs one. */
  crashCost: 'run' | 'gate' | 'follower';
  /** Of two flights with equal crashes, the one with more seeds is then the better. */
  seedsBreakTies?: boolean;
  /** Begins each name that the game makes up for it. */
  freshPrefix?: string;
  /** In characters, where a course's name holds more than a link allows by default. */
  longestName?: number;
  /** Pixels a second, once `distance` has been flown. */
  speed(distance: number): number;
  /** The middle of a gate's gap, once `distance` has been flown. */
  gapY(seed: number, gate: number, distance: number): number;
  /** The date that a Daily's name stands for. */
  dateIn?(name: string): string;
  /** The stage that a course's name stands for. Only modes whose courses are stages have this. */
  stageOf?(name: string): Layout;
  /** For a mode that has pieces and no end. */
  terrainOf?(name: string): Terrain;
}
