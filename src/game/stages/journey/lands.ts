/**
 * The whole Journey: each land with its stages, its bonus, and the bird that finishing them hatches. The map and the
 * unlocks follow from this list. A land's index is its code in a packed stage, so only ever append.
 */
export const JOURNEY_LANDS = [
  {
    id: 'town',
    bird: 'penny',
    stages: ['first-flight', 'breadcrumbs', 'elevators', 'rush-hour'],
    bonus: 'wasps-nest',
  },
  { id: 'coast', bird: 'coco', stages: ['beach-ball', 'limbo', 'rally', 'high-tide'], bonus: 'riptide' },
  {
    id: 'desert',
    bird: 'dusty',
    stages: ['warm-air', 'sinking-sands', 'whirligig', 'sandstorm'],
    bonus: 'wind-tunnel',
  },
  {
    id: 'peaks',
    bird: 'yodel',
    stages: ['bungee', 'trampoline', 'switchback', 'avalanche'],
    bonus: 'black-run',
  },
  { id: 'aurora', bird: 'nova', stages: ['halo', 'lamplight', 'slow-sand', 'homecoming'], bonus: 'midnight' },
] as const;

type JourneyLand = (typeof JOURNEY_LANDS)[number];

/** Names a stage in saves and in the messages. */
export type StageId = JourneyLand['stages'][number] | JourneyLand['bonus'];

/** The number of each land's last stage. */
export const LAST_STAGES: number[] = JOURNEY_LANDS.map(
  (_, land) => JOURNEY_LANDS.slice(0, land + 1).flatMap(({ stages }) => stages).length,
);
