import { aurora } from './aurora.ts';
import { coast } from './coast.ts';
import { desert } from './desert.ts';
import { peaks } from './peaks.ts';
import { town } from './town.ts';

/**
 * The whole Journey: each land with its stages, its bonus, and the bird that finishing them hatches. The map and the
 * unlocks follow from this list. A land's index is its code in a packed stage, so only ever append.
 */
export const JOURNEY_LANDS = [town, coast, desert, peaks, aurora] as const;

type TitlesIn<Land> = Land extends { stages: infer Stages; bonus: infer Bonus }
  ? keyof Stages | keyof Bonus
  : never;

/** Names a stage in saves and in the messages. */
export type StageId = TitlesIn<(typeof JOURNEY_LANDS)[number]>;

/** The number of each land's last stage. */
export const LAST_STAGES: number[] = JOURNEY_LANDS.map(
  (_, land) => JOURNEY_LANDS.slice(0, land + 1).flatMap(({ stages }) => Object.keys(stages)).length,
);
