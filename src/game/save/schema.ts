/** The shape of every record. A new table or setting needs no new version: absent, it is empty or its default. */

import * as v from 'valibot';
import { FEWEST_PLAYERS, MOST_PLAYERS } from '../flight/party.ts';
import { FULL_SPEED, SLOWEST_SPEED } from './limits.ts';

function within(low: number, high: number): v.GenericSchema<number> {
  return v.custom<number>((value) => typeof value === 'number' && value >= low && value <= high);
}

const count = within(0, Number.MAX_SAFE_INTEGER);
const percent = within(0, 100);
const speed = within(SLOWEST_SPEED, FULL_SPEED);
const text = v.string();
const flag = v.boolean();
const systemOrChosen = v.picklist(['system', 'on', 'off']);
const keyCodes = v.array(text);

const SETTINGS = {
  name: text,
  /** Empty to follow the browser. */
  language: text,
  look: count,
  muted: flag,
  effectsVolume: percent,
  musicVolume: percent,
  guide: flag,
  guideVolume: percent,
  reactionMs: within(0, 1000),
  speed,
  haptics: flag,
  reducedMotion: systemOrChosen,
  highContrast: systemOrChosen,
  windUps: systemOrChosen,
  scanning: flag,
  scanMs: within(500, 5000),
  partyPlayers: v.pipe(within(FEWEST_PLAYERS, MOST_PLAYERS), v.integer()),
  /** One setting, so that no merge can give a key two jobs. `printed` is what the player's keys say, by code. */
  keys: v.object({ flap: keyCodes, pause: keyCodes, party: keyCodes, printed: v.record(text, text) }),
};

/** The numbers only cache what `flaps` gave when it was flown. A flight has `crashes` if it is on a stage, and `seeds` where they break ties. */
const flight = {
  flaps: text,
  score: count,
  ticks: count,
  crashes: v.optional(count),
  seeds: v.optional(count),
};
/** A flight that can be left and taken up: its course by `flockKey`, the slowest speed used, and a count of its writes. */
const underway = {
  ...flight,
  course: text,
  speed,
  crashes: count,
  revision: count,
  finishedAt: v.optional(count),
};
const flockBird = v.object({ ...flight, tag: count, name: text, namedAt: count, look: count, speed });

const TABLES = {
  /** By setting: those that the player has chosen. */
  choices: v.object({ value: v.unknown(), at: count }),
  /** By tag: one for each device whose save was merged in. */
  tags: v.literal(true),
  /** By `modeKey`. */
  bests: count,
  /** By `modeKey`: the most wind-ups outflown on a fresh course. */
  outflown: count,
  /** By what is counted. */
  counts: count,
  /** By piece of news: `TOLD` once the player has seen it. */
  news: count,
  /** By `courseKey`. Only an earlier release wrote `finishedAt`, for a Daily's finish. */
  courses: v.object({ ...flight, tries: count, clearedIn: count, finishedAt: v.optional(count) }),
  /** By `courseKey`: a Daily that an earlier release left unfinished. */
  underway: v.object({ ...flight, revision: v.optional(count) }),
  /** By date: its one attempt. */
  dailies: v.object({ ...underway, gates: count }),
  /** The last Migration begun from the menu: when it began, and the best that it has to beat. */
  migrations: v.object({ ...underway, at: count, bestBefore: count }),
  /** By the id of a mission that is done. */
  missions: v.literal(true),
  /** By a mission's id: when it was last put off. */
  putOff: count,
  /** By the id of a Journey's stage: a bit for each feather. */
  feathers: within(0, 7),
  /** By giant: knocked out anywhere but on a home-made stage. */
  trophies: v.literal(true),
  /** By `flockKey`: when it was last flown or received, and every bird that ever joined. */
  flocks: v.object({ at: count, birds: v.pipe(v.array(flockBird), v.nonEmpty()) }),
  /** By `removalKey`: whether a bird is out of its flock, and whether the whole flock went. By `flockKey`: whether a stage is off its shelf. By `deletionKey`: the removal that was made final. */
  removals: v.object({ value: flag, at: count, withFlock: v.optional(flag) }),
  /** By the name of a stage that a link or an address brought: when it first came. */
  arrivals: count,
  /** By date: the first try at that day's Daily on the day itself. */
  days: v.object({ at: count, zone: within(-1440, 1440) }),
  /** By `modeKey`, oldest first. */
  recent: v.array(v.object({ at: count, score: count })),
  /**
   * By a random id: `name` is the packed stage, and `text` what was typed and is not yet a stage. Emptying or
   * replacing a draft clears both, and `was` keeps their hash.
   */
  drafts: v.object({ name: text, at: count, removed: flag, text: v.optional(text), was: v.optional(count) }),
};

type Outputs<Schemas extends Record<string, v.GenericSchema>> = {
  [Name in keyof Schemas]: v.InferOutput<Schemas[Name]>;
};

export type Settings = Outputs<typeof SETTINGS>;
export type Records = Outputs<typeof TABLES>;
export type Save = { [Table in keyof Records]: Record<string, Records[Table]> };
export type Flight = Omit<Records['underway'], 'revision'>;
export type Underway = Omit<Records['dailies'], 'gates'>;
export type CourseRecord = Records['courses'];
export type FlockBird = v.InferOutput<typeof flockBird>;

/** One record of any table, as it is read from storage or a file. */
export type Row = [table: string, key: string, record: unknown];

function isIn<Schemas extends object>(schemas: Schemas, name: PropertyKey): name is keyof Schemas {
  return Object.hasOwn(schemas, name);
}

/** An `unknown` row is one that a later release added. */
export function checkRow([table, key, record]: Row): 'sound' | 'damaged' | 'unknown' {
  if (!isIn(TABLES, table)) return 'unknown';
  if (!v.is(TABLES[table], record)) return 'damaged';
  if (table !== 'choices') return 'sound';
  if (!isIn(SETTINGS, key)) return 'unknown';
  return v.is(v.object({ value: SETTINGS[key] }), record) ? 'sound' : 'damaged';
}
