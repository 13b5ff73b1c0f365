/** Two saves merge to the same result in any order, and merging again changes nothing. Every tie therefore has a rule. */

import { compareFlights, RANK } from '../flight/ranking.ts';
import { joinRecent } from './recent.ts';
import { type Change, type Flight, type FlockBird, mapValues, type Patch, type Save } from './save.ts';
import type { CourseRecord, Records } from './schema.ts';

/** The names that link format 1's releases made up. Those links do not say when a name was chosen. */
const INVENTED_IN_FORMAT_1 =
  /^(Bold|Dizzy|Jolly|Lucky|Plucky|Sunny|Swift|Zippy|Fuzzy|Sly) (Wren|Finch|Lark|Dodo|Kiwi|Tern|Gull|Crow|Dove|Emu)$/;

/** Returns a function that picks the greater of two items, by the first measure on which they differ. */
function greaterBy<Item>(
  ...measures: ((item: Item) => number | string)[]
): <Each extends Item>(a: Each, b: Each) => Each {
  return (a, b) => {
    const deciding = measures.find((measure) => measure(a) !== measure(b));
    return deciding && deciding(b) > deciding(a) ? b : a;
  };
}

/** Breaks any tie, whatever the order of a record's fields. */
function contentOf(record: object): string {
  return JSON.stringify(Object.entries(record).sort());
}

/** Of flights that rank alike, every merge must keep the same one. */
const FLIGHT_MEASURES = [...RANK, ({ ticks }: Flight) => ticks, ({ flaps }: Flight) => flaps];
const isOver = ({ finishedAt }: { finishedAt?: number }): number => Number(!!finishedAt);
const betterRecord = greaterBy<CourseRecord>(isOver, ...FLIGHT_MEASURES, ({ finishedAt = 0 }) => -finishedAt);
/** A flight only ever gains gates, crashes and writes, and only slows, so a later state of it wins over an earlier one. */
const furtherOn = greaterBy<Records['underway'] & { speed?: number }>(
  ({ score }) => score,
  ({ crashes = 0 }) => crashes,
  ({ speed = 0 }) => -speed,
  ({ revision = 0 }) => revision,
  contentOf,
);
const betterFinish = greaterBy<Records['dailies']>(isOver, ...RANK, ({ speed }) => speed, contentOf);
/** The one begun later. Of two states of it, no merge may bring a lost bird back. */
const laterMigration = greaterBy<Records['migrations']>(
  ({ at }) => at,
  ({ course }) => course,
  isOver,
  ({ crashes }) => crashes,
  ({ revision }) => revision,
  contentOf,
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
  return compareFlights(b, a) || b.ticks - a.ticks || b.speed - a.speed || a.tag - b.tag;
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
  dailies: (a, b) => (a.finishedAt || b.finishedAt ? betterFinish(a, b) : furtherOn(a, b)),
  migrations: laterMigration,
  missions: () => true,
  putOff: Math.max,
  feathers: (a, b) => a | b,
  trophies: () => true,
  flocks: (a, b) => ({ at: Math.max(a.at, b.at), birds: mergeBirds([...a.birds, ...b.birds]) }),
  removals: later,
  arrivals: Math.min,
  days: greaterBy<Records['days']>(
    ({ at }) => -at,
    ({ zone }) => zone,
  ),
  recent: joinRecent,
  drafts: greaterBy<Records['drafts']>(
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
