/** Brings a whole save of any released version up to today's, one version at a time. */

import * as v from 'valibot';
import { refuse } from '../input/refusal.ts';
import { eggsWaiting, hatch } from '../progress/news.ts';
import { rowsOf, saveOf } from './rows.ts';
import { applied, mapValues, type Save } from './save.ts';
import { checkRow } from './schema.ts';

const anyTable = v.record(v.string(), v.unknown());
const keyCodes = v.array(v.string());

/** Only what the migration reads: the values are checked after the last step. */
const version1 = v.object({
  settings: v.looseObject({ flapKeys: keyCodes, pauseKeys: keyCodes, partyKeys: keyCodes }),
  chosenAt: v.record(v.string(), v.number()),
  tags: v.array(v.number()),
  bests: anyTable,
  courses: anyTable,
  flocks: v.record(v.string(), v.object({ at: v.unknown(), birds: v.array(anyTable) })),
  days: anyTable,
  recent: anyTable,
  grazes: v.unknown(),
  friendsBeaten: v.unknown(),
});

function fromVersion1(data: unknown): object {
  const { settings, chosenAt, tags, flocks, grazes, friendsBeaten, ...unchanged } = v.parse(version1, data);
  const { flapKeys: flap, pauseKeys, partyKeys: party, ...others } = settings;
  // Version 1 merged the three lists apart, which could leave a key with two jobs.
  const isFree = (code: string): boolean => ![...flap, ...party].includes(code);
  const pause = pauseKeys.map((code) => [code, 'KeyP'].find(isFree) ?? 'Pause');
  const keysChosenAt = Math.max(...['flapKeys', 'pauseKeys', 'partyKeys'].map((key) => chosenAt[key] ?? 0));
  return {
    ...unchanged,
    choices: {
      ...mapValues(others, (value, key) => ({ value, at: chosenAt[key] ?? 0 })),
      keys: { value: { flap, pause, party, printed: {} }, at: keysChosenAt },
    },
    tags: Object.fromEntries(tags.map((tag) => [tag, true])),
    counts: { grazes, friendsBeaten },
    flocks: mapValues(flocks, ({ at, birds }) => ({
      at,
      birds: birds.map((bird) => ({ ...bird, namedAt: 0 })),
    })),
  };
}

/** The first step takes version 1 to 2. Only ever append. */
const STEPS = [fromVersion1];
export const SAVE_VERSION: number = STEPS.length + 1;

const versioned = v.looseObject({ version: v.pipe(v.number(), v.integer(), v.minValue(1)) });
const isTable = (value: unknown): boolean => typeof value === 'object' && !!value && !Array.isArray(value);
const tables = v.record(v.string(), v.custom<object>(isTable));

function migrate(data: unknown): Record<string, object> {
  const { version, ...content } = v.parse(versioned, data);
  if (version > SAVE_VERSION) refuse('save-newer');
  return v.parse(
    tables,
    STEPS.slice(version - 1).reduce((sofar: object, step) => step(sofar), content),
  );
}

/** Throws a `Refusal` for a save that is damaged, or holds anything that would be lost here. */
export function openSave(data: unknown): Save {
  try {
    const rows = rowsOf(migrate(data));
    const verdicts = new Set(rows.map(checkRow));
    if (verdicts.has('damaged')) refuse('save-incomplete');
    if (verdicts.has('unknown')) refuse('save-newer');
    const save = saveOf(rows);
    // Version 1 told of each bird as it was earned, and kept no record of that.
    return v.parse(versioned, data).version === 1 ? applied(save, hatch(eggsWaiting(save))) : save;
  } catch (error) {
    if (v.isValiError(error)) refuse('save-incomplete');
    throw error;
  }
}
