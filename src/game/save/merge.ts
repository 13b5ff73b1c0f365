/** Two saves merge to the same result in any order, and merging again changes nothing. Every tie therefore has a rule. */

import { joinRecent } from './recent.ts';
import { type Change, type Flight, type FlockBird, mapValues, type Patch, type Save } from './save.ts';
import type { CourseRecord, Records } from './schema.ts';

/** The names that link format 1's releases made up. Those links do not say when a name was chosen. */
const INVENTED_IN_FORMAT_1 =
  /^(Bold|Dizzy|Jolly|Lucky|Plucky|Sunny|Swift|Zippy|Fuzzy|Sly) (Wren|Finch|Lark|Dodo|Kiwi|Tern|Gull|Crow|Dove|Emu)$/;

/** Returns a function that picks the greater of two items, by the first measure on which they differ. */
function greaterBy<Item>(...measures: ((item: Item) => number | string)[]): (a: Item, b: Item) => Item {
  return (a, b) => {
    const deciding = measures.find((measure) => measure(a) !== measure(b));
    return deciding && deciding(b) > deciding(a) ? b : a;
  };
}

/** The score comes first: a crash and a finish can fall on the same tick. */
const FLIGHT_MEASURES = [
  ({ score }: Flight) => score,
  ({ crashes = 0 }: Flight) => -crashes,
  ({ seeds = 0 }: Flight) => seeds,
  ({ ticks }: Flight) => ticks,
  ({ flaps }: Flight) => flaps,
];
const betterRecord = greaterBy<CourseRecord>(({ finishedAt = Infinity }) => -finishedAt, ...FLIGHT_MEASURES);
/** An attempt only ever gains gates and crashes, so a later state of it always wins over an earlier one. */
const furtherOn = greaterBy<Records['underway']>(
  ({ score }) => score,
  ({ crashes = 0 }) => crashes,
  ({ revision = 0 }) => revision,
  ...FLIGHT_MEASURES,
);
const betterBird = greaterBy<FlockBird>(...FLIGHT_MEASURES, ({ look }) => look);
export const laterNamed = greaterBy<FlockBird>(
  ({ namedAt }) => namedAt,
  ({ name }) => Number(!INVENTED_IN_FORMAT_1.test(name)),
  ({ name }) => name,
);

function later<Dated extends { value: unknown; at: number; withFlock?: boolean }>(a: Dated, b: Dated): Dated {
  return greaterBy<Dated>(
    ({ at }) => at,
    ({ value }) => JSON.stringify(value),
    ({ withFlock }) => Number(!withFlock),
  )(a, b);
}

export function birdKey({ tag, speed }: Pick<FlockBird, 'tag' | 'speed'>): string {
  return `${tag}@${speed}`;
}

export function bestFirst(a: FlockBird, b: FlockBird): number {
  return (
    b.score - a.score ||
    (a.crashes ?? 0) - (b.crashes ?? 0) ||
    (b.seeds ?? 0) - (a.seeds ?? 0) ||
    b.ticks - a.ticks ||
    b.speed - a.speed ||
    a.tag - b.tag
  );
}

/** Each player's best flight at each speed, under their latest name. */
export function mergeBirds(birds: readonly FlockBird[]): FlockBird[] {
  const best = new Map<string, FlockBird>();
  const named = new Map<number, FlockBird>();
  for (const bird of birds) {
    best.set(birdKey(bird), betterBird(best.get(birdKey(bird)) ?? bird, bird));
    named.set(bird.tag, laterNamed(named.get(bird.tag) ?? bird, bird));
  }
  const renamed = (bird: FlockBird): FlockBird => {
    const { name, namedAt } = named.get(bird.tag) ?? bird;
    return { ...bird, name, namedAt };
  };
  return [...best.values()].map(renamed).sort(bestFirst);
}

function joinCourses(a: CourseRecord, b: CourseRecord): CourseRecord {
  return {
    ...betterRecord(a, b),
    tries: Math.max(a.tries, b.tries),
    clearedIn: Math.min(a.clearedIn || b.clearedIn, b.clearedIn || a.clearedIn),
  };
}

const JOINS: { [Table in keyof Records]: (a: Records[Table], b: Records[Table]) => Records[Table] } = {
  choices: later,
  tags: () => true,
  bests: Math.max,
  outflown: Math.max,
  counts: Math.max,
  news: Math.max,
  courses: joinCourses,
  underway: furtherOn,
  feathers: (a, b) => a | b,
  trophies: () => true,
  flocks: (a, b) => ({ at: Math.max(a.at, b.at), birds: mergeBirds([...a.birds, ...b.birds]) }),
  removals: later,
  arrivals: Math.min,
  days: greaterBy(
    ({ at }) => -at,
    ({ zone }) => zone,
  ),
  recent: joinRecent,
  drafts: greaterBy(
    ({ at }) => at,
    ({ removed }) => Number(!removed),
    ({ name }) => name,
    ({ was = 0 }) => was,
    ({ text = '' }) => text,
  ),
};

function changedRecords<Table extends keyof Save>(
  table: Table,
  ours: Save[Table],
  theirs: Save[Table],
): object {
  const news = Object.entries(theirs).flatMap(([key, record]) => {
    const held = Object.hasOwn(ours, key) ? ours[key] : undefined;
    if (held === record) return [];
    const joined = JOINS[table](held ?? record, record);
    return JSON.stringify(joined) === JSON.stringify(held) ? [] : [[key, joined]];
  });
  return Object.fromEntries(news);
}

/** Keeps the better, or the later, of every record. The patch holds only those that this changes. */
export function mergeIn(theirs: Patch): Change {
  return (ours) =>
    mapValues(theirs, (records, table) =>
      changedRecords(table as keyof Save, ours[table as keyof Save], records),
    );
}
