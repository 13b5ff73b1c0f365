import type { StageId } from '../stages/journey/lands.ts';
import type { GoalName } from './goals.ts';

/** A mode, or a stage of the Journey. */
export type Place = 'classic' | 'rush' | 'daily' | 'migration' | StageId;

export interface Mission {
  /** Names it in saves. A row that is changed is a new mission. */
  id: string;
  place: Place;
  goal: GoalName;
  count: number;
}

/** These suit someone who scores 2, and lead them to each mode. */
export const FIRST_MISSIONS = 9;

/** In the order in which they come. */
const ROWS: [place: Place, goal: GoalName, count: number][] = [
  ['classic', 'gates', 1],
  ['classic', 'soars', 1],
  ['first-flight', 'finish', 1],
  ['classic', 'gates', 3],
  ['breadcrumbs', 'crates', 20],
  ['migration', 'gates', 5],
  ['classic', 'grazes', 1],
  ['daily', 'cleanRow', 3],
  ['migration', 'eggs', 1],

  ['first-flight', 'noSeeds', 0],
  ['classic', 'skims', 2],
  ['daily', 'seeds', 4],
  ['first-flight', 'skims', 5],
  ['breadcrumbs', 'highRoad', 2],
  ['migration', 'falls', 3],
  ['first-flight', 'soars', 4],
  ['rush', 'soars', 2],
  ['elevators', 'grazes', 5],
  ['rush-hour', 'weakSpots', 2],
  ['migration', 'eggs', 3],
  ['breadcrumbs', 'crates', 115],
  ['classic', 'exactly', 7],
  ['beach-ball', 'soars', 5],
  ['daily', 'falls', 3],
  ['limbo', 'noSeeds', 0],
  ['migration', 'border', 5],
  ['rally', 'landings', 20],
  ['classic', 'grazeRow', 3],
  ['elevators', 'flaps', 49],
  ['high-tide', 'weakSpots', 3],
  ['daily', 'grazes', 6],
  ['warm-air', 'falls', 8],
  ['migration', 'skims', 6],
  ['rush', 'exactly', 9],
  ['rally', 'highRoad', 2],
  ['sinking-sands', 'grazeRow', 3],
  ['daily', 'skims', 4],
  ['beach-ball', 'noSeeds', 0],
  ['migration', 'lastBird', 30],
  ['whirligig', 'flaps', 45],
  ['classic', 'falls', 2],
  ['sandstorm', 'weakSpots', 3],
  ['daily', 'seeds', 5],
  ['bungee', 'landings', 20],
  ['migration', 'border', 6],
  ['trampoline', 'pads', 8],
  ['rush', 'grazes', 6],
  ['migration', 'lowRoad', 3],
  ['switchback', 'crates', 73],
  ['daily', 'grazeRow', 3],
  ['trampoline', 'flaps', 45],
  ['migration', 'grazeRow', 4],
  ['avalanche', 'weakSpots', 3],
  ['classic', 'exactly', 13],
  ['halo', 'skims', 6],
  ['migration', 'eggs', 5],
  ['lamplight', 'noSeeds', 0],
  ['rush', 'skims', 4],
  ['slow-sand', 'crates', 75],
  ['first-flight', 'grazes', 7],
  ['homecoming', 'weakSpots', 4],
  ['migration', 'cleanRow', 60],
  ['classic', 'grazeRow', 5],
];

export const MISSIONS: readonly Mission[] = ROWS.map(([place, goal, count]) => ({
  id: `${place} ${goal} ${count}`,
  place,
  goal,
  count,
}));
