import * as v from 'valibot';
import { Refusal } from '../refusal.ts';
import { FULL_SPEED, SAVE_VERSION, SLOWEST_SPEED } from './limits.ts';

function within(low: number, high: number): v.GenericSchema<number> {
  return v.custom<number>((value) => typeof value === 'number' && value >= low && value <= high);
}

const count = within(0, Number.MAX_SAFE_INTEGER);
const percent = within(0, 100);
const speed = within(SLOWEST_SPEED, FULL_SPEED);
const text = v.string();
const flag = v.boolean();
const systemOrChosen = v.picklist(['system', 'on', 'off']);

const settings = v.object({
  name: text,
  look: count,
  muted: flag,
  effectsVolume: percent,
  guide: flag,
  guideVolume: percent,
  reactionMs: within(0, 1000),
  speed,
  haptics: flag,
  reducedMotion: systemOrChosen,
  highContrast: systemOrChosen,
  scanning: flag,
  scanMs: within(500, 5000),
  flapKeys: v.array(text),
  pauseKeys: v.array(text),
  partyKeys: v.array(text),
});

/** `score` and `ticks` only cache what `flaps` gave when it was flown. */
const flight = { flaps: text, score: count, ticks: count };
const courseRecord = v.object({ ...flight, tries: count, clearedIn: count });
const flockBird = v.object({ ...flight, tag: count, name: text, look: count, speed });

const schema = v.object({
  version: count,
  settings,
  /** When each setting was last chosen; the later choice wins a merge. */
  chosenAt: v.record(text, count),
  /** The player's tags in links: one for each device whose save was merged in. */
  tags: v.array(count),
  /** By `modeKey`. */
  bests: v.record(text, count),
  /** By `courseKey`. */
  courses: v.record(text, courseRecord),
  /** By `flockKey`. */
  flocks: v.record(text, v.object({ at: count, birds: v.pipe(v.array(flockBird), v.nonEmpty()) })),
  /** By date: the first try at that day's Daily on the day itself. */
  days: v.record(text, v.object({ at: count, zone: within(-1440, 1440) })),
  /** By `modeKey`, oldest first. */
  recent: v.record(text, v.array(v.object({ at: count, score: count }))),
  grazes: count,
  friendsBeaten: count,
});

export type CheckedSave = v.InferOutput<typeof schema>;

/** Throws a `Refusal` whose reason is `newer` or `damaged`. */
export function checkSave(data: unknown): CheckedSave {
  if (v.is(v.object({ version: within(SAVE_VERSION + 1, Infinity) }), data)) {
    throw new Refusal(
      'newer',
      'This save is from a newer version of Flappy Flock. Go online and reload to update.',
    );
  }
  const result = v.safeParse(schema, data, { abortEarly: true });
  if (!result.success || result.output.version !== SAVE_VERSION) {
    throw new Refusal('damaged', 'This save is damaged: a part of it is missing or was changed.');
  }
  return result.output;
}
