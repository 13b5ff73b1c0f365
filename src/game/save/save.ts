/** A save is tables of small records, so that a change is stored, and two saves merged, record by record. */

import type { Mode } from '../modes/mode.ts';
import { FULL_SPEED } from './limits.ts';
import type { Save, Settings } from './schema.ts';

export type { CourseRecord, Flight, FlockBird, Save, Settings } from './schema.ts';

/** Records to put in a save. None is ever deleted: a removal is a record too. */
export type Patch = Partial<Save>;

/** A function, so that it can be applied again to a save that arrives late or that another tab has changed. */
export type Change = (save: Save) => Patch;

export const EMPTY_SAVE: Save = {
  choices: {},
  tags: {},
  bests: {},
  outflown: {},
  counts: {},
  news: {},
  courses: {},
  underway: {},
  dailies: {},
  migrations: {},
  missions: {},
  putOff: {},
  feathers: {},
  trophies: {},
  flocks: {},
  removals: {},
  arrivals: {},
  days: {},
  recent: {},
  drafts: {},
};

export const DEFAULT_SETTINGS: Settings = {
  name: '',
  language: '',
  look: 0,
  muted: false,
  effectsVolume: 80,
  musicVolume: 80,
  guide: false,
  guideVolume: 60,
  reactionMs: 200,
  speed: FULL_SPEED,
  haptics: true,
  reducedMotion: 'system',
  highContrast: 'system',
  windUps: 'system',
  scanning: false,
  scanMs: 1500,
  partyPlayers: 2,
  keys: {
    flap: ['Space', 'ArrowUp', 'KeyW'],
    pause: ['KeyP'],
    party: ['KeyA', 'KeyL', 'KeyC', 'KeyM'],
    printed: {},
  },
};

export function mapValues<From, To>(
  records: Record<string, From>,
  map: (value: From, key: string) => To,
): Record<string, To> {
  return Object.fromEntries(Object.entries(records).map(([key, value]) => [key, map(value, key)]));
}

export function patched(save: Save, patch: Patch): Save {
  return { ...save, ...mapValues(patch, (records, table) => ({ ...save[table as keyof Save], ...records })) };
}

export function applied(save: Save, change: Change): Save {
  return patched(save, change(save));
}

/** Each change does nothing to a save that fails the test. */
export function onlyIf(test: (save: Save) => boolean, changes: readonly Change[]): Change[] {
  return changes.map((change) => (save) => (test(save) ? change(save) : {}));
}

export function modeKey(mode: Pick<Mode, 'id'>, speed: number): string {
  return `${mode.id}@${speed}`;
}

export function settingsOf({ choices }: Save): Settings {
  return { ...DEFAULT_SETTINGS, ...mapValues(choices, ({ value }) => value) };
}

/** The date for a record that must win over an earlier one, even if the clock has gone back. */
export function timestampAfter(earlier: { at: number } | undefined, now: number): number {
  return Math.max(now, (earlier?.at ?? 0) + 1);
}

export function chooseSettings(chosen: Partial<Settings>, now: number): Change {
  return ({ choices, counts }) => ({
    ...('name' in chosen && { counts: { renames: (counts.renames ?? 0) + 1 } }),
    choices: mapValues<unknown, Save['choices'][string]>(chosen, (value, key) => ({
      value,
      at: timestampAfter(choices[key], now),
    })),
  });
}

export type Count = 'grazes' | 'flaps' | 'friendsBeaten' | 'stagesSent';

export function addToCount(name: Count, more: number): Change {
  return ({ counts }) => (more ? { counts: { [name]: (counts[name] ?? 0) + more } } : {});
}
