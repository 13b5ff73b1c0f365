/** Chooses the sounds that depend on a bird's form, and the pitch of those that follow the music. */

import {
  CAME_TO_REST,
  CHANGED_FORM,
  CRASHED,
  type Events,
  FINISHED,
  SMASHED_CRATE,
} from '../game/rules/bird-state.ts';
import { GROUND_Y } from '../game/rules/constants.ts';
import { formAt } from '../game/rules/course.ts';
import { BIRD, DIVER, type FormName } from '../game/rules/forms.ts';
import type { Run } from '../game/rules/run.ts';
import type { Schedule } from './music/schedule.ts';
import type { FormSoundName } from './synth/form-sounds.ts';
import type { SoundName } from './synth/sounds.ts';

export type AnySound = SoundName | FormSoundName;
export type Cue = [name: AnySound, semitones?: number];

/** These are tunes in C, and follow the music into its key. */
const TUNED: readonly AnySound[] = ['point', 'tenth', 'finish'];
/** A seed sounds an octave above the tune. Unmoved, it answers this pitch. */
const SEED_PITCH = 84;

const SOUNDS: Record<FormName, Record<'press' | 'begin' | 'crash', AnySound>> = {
  bird: { press: 'flap', begin: 'wings', crash: 'hit' },
  rocket: { press: 'thrust', begin: 'ignite', crash: 'backfire' },
  diver: { press: 'stroke', begin: 'plunge', crash: 'glug' },
  bat: { press: 'flit', begin: 'screech', crash: 'bonk' },
};
/** A press that turns the bird is this many semitones higher going up, and lower going down. */
const TURN_SEMITONES = 2.5;
/** A drop shorter than this is over before its whistle would be. */
const LONG_FALL = 60;

/** In semitones. No two wing beats are quite alike, which keeps the hundredth pleasant. */
function anyPitch(): number {
  return Math.random() * 2.4 - 1.2;
}

/** The semitones that bring a sound into a flight's music, if any is playing. */
export function tuning(name: AnySound, music?: Schedule): number {
  if (name === 'seed') return (music?.pitch ?? SEED_PITCH) - SEED_PITCH;
  return music && TUNED.includes(name) ? music.transposition : 0;
}

/** For a press that is about to act on this bird. */
export function pressCue({ form, direction }: Pick<Run, 'form' | 'direction'>): Cue {
  return [SOUNDS[form.name].press, form.turns ? direction * TURN_SEMITONES + anyPitch() / 3 : anyPitch()];
}

/** For a step's change of form, landing, crate or crash. */
export function stepCues({ course, distance, y, form }: Run, events: Events): Cue[] {
  const cues: Cue[] = [];
  if (events & (CHANGED_FORM | FINISHED) && formAt(course, distance - 1) === DIVER) cues.push(['splash']);
  if (events & CHANGED_FORM) cues.push([SOUNDS[form.name].begin]);
  if (events & CAME_TO_REST) cues.push(['patter', anyPitch()]);
  if (events & SMASHED_CRATE) cues.push(['smash', 3 * anyPitch()]);
  if (events & CRASHED) cues.push([SOUNDS[form.name].crash]);
  if (events & CRASHED && form === BIRD && y < GROUND_Y - LONG_FALL) cues.push(['fall']);
  return cues;
}
