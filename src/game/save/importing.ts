/** An import brings records by itself, and settings only where the player agrees. */

import { spreadNames } from '../flock/flock.ts';
import { keepRivalDrafts } from '../workshop/draft-versions.ts';
import { mergeIn } from './merge.ts';
import { type Change, type Save, type Settings, settingsOf } from './save.ts';

export function importRecords({ choices: _, ...records }: Save): Change[] {
  return [keepRivalDrafts(records.drafts), mergeIn(records), spreadNames];
}

/** The settings that were chosen on the other device, and differ from ours. */
export function settingsOnOffer(theirs: Save, ours: Settings): Partial<Settings> {
  const isOnOffer = ([key, value]: [string, unknown]): boolean =>
    theirs.choices[key]?.at > 0 && JSON.stringify(value) !== JSON.stringify(ours[key as keyof Settings]);
  return Object.fromEntries(Object.entries(settingsOf(theirs)).filter(isOnOffer));
}
