/** The player's tree, as a value that any screen can draw. */

/** By the missions after which each arrives. */
export const TOYS = {
  bath: 2,
  swing: 6,
  lanterns: 11,
  pinwheel: 17,
  chimes: 24,
  hive: 33,
  balloon: 44,
  fireworks: 56,
};

export type ToyName = keyof typeof TOYS;

export interface Tree {
  boughs: number[];
  /** How thick and leafy it is, 0…1. */
  fullness: number;
  toys: ToyName[];
  /** By their looks. */
  birds: number[];
}
