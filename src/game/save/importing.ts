/** An import brings records by itself, and settings only where the player agrees. */

import { spreadNames } from '../flock/flock.ts';
import { dailiesIn } from '../retired-dailies/records.ts';
import { keepRivalDrafts } from '../workshop/draft-versions.ts';
import { mergeIn } from './merge.ts';
import { LATEST, waitingMigration } from './migration-progress.ts';
import { type Change, type Save, type Settings, settingsOf } from './save.ts';

/** One Migration waits at a time, and another device's never ends the one that waits here. */
function bringMigration(theirs: Save['migrations']): Change {
  return (save) => {
    const own = waitingMigration(save);
    return own && own.course !== theirs[LATEST]?.course ? {} : mergeIn({ migrations: theirs })(save);
  };
}

export function importRecords(theirs: Save): Change[] {
  const { choices: _, migrations, ...records } = theirs;
  return [
    keepRivalDrafts(records.drafts),
    mergeIn({ ...records, dailies: dailiesIn(theirs) }),
    bringMigration(migrations),
    spreadNames,
  ];
}

/** The settings that were chosen on the other device, and differ from ours. */
export function settingsOnOffer(theirs: Save, ours: Settings): Partial<Settings> {
  const isOnOffer = ([key, value]: [string, unknown]): boolean =>
    theirs.choices[key]?.at > 0 && JSON.stringify(value) !== JSON.stringify(ours[key as keyof Settings]);
  return Object.fromEntries(Object.entries(settingsOf(theirs)).filter(isOnOffer));
}
