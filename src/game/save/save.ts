import type { Mode } from '../modes/mode.ts';
import { FULL_SPEED, SAVE_VERSION } from './limits.ts';
import type { CheckedSave } from './schema.ts';

export type Save = CheckedSave;
export type Settings = Save['settings'];
export type CourseRecord = Save['courses'][string];
export type FlockBird = Save['flocks'][string]['birds'][number];

/** An edit that leaves its argument alone. It is applied both to the save in memory and to the one another tab may have stored. */
export type Change = (save: Save) => Save;

export const EMPTY_SAVE: Save = {
  version: SAVE_VERSION,
  settings: {
    name: '',
    look: 0,
    muted: false,
    effectsVolume: 80,
    guide: false,
    guideVolume: 60,
    reactionMs: 200,
    speed: FULL_SPEED,
    haptics: true,
    reducedMotion: 'system',
    highContrast: 'system',
    scanning: false,
    scanMs: 1500,
    flapKeys: ['Space', 'ArrowUp', 'KeyW'],
    pauseKeys: ['KeyP'],
    partyKeys: ['KeyA', 'KeyL', 'KeyC', 'KeyM'],
  },
  chosenAt: {},
  tags: [],
  bests: {},
  courses: {},
  flocks: {},
  days: {},
  recent: {},
  grazes: 0,
  friendsBeaten: 0,
};

export function modeKey(mode: Mode, speed: number): string {
  return `${mode.id}@${speed}`;
}

export function chooseSettings(chosen: Partial<Settings>, at: number): Change {
  return (save) => {
    const chosenAt = { ...save.chosenAt };
    // Later than the last choice even if the clock went back.
    for (const key of Object.keys(chosen)) chosenAt[key] = Math.max(at, (chosenAt[key] ?? 0) + 1);
    return { ...save, settings: { ...save.settings, ...chosen }, chosenAt };
  };
}
