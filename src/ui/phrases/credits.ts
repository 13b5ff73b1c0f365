/** Who made a stage, and what from. */

import { friendsOn } from '../../game/flock/flock.ts';
import type { Course } from '../../game/rules/course.ts';
import type { Save } from '../../game/save/save.ts';
import type { Stage } from '../../game/stages/stage.ts';
import { type Changes, makerOf } from '../../game/workshop/remix.ts';
import type { Words } from '../words/words.ts';
import { birdName } from './duel.ts';

export function originText({ workshop }: Words, { origin }: Stage): string | undefined {
  return origin && workshop.remixedFrom({ title: origin.title });
}

export function makerText(words: Words, save: Save, course: Course): string | undefined {
  const maker = makerOf(save, course);
  return maker && words.workshop.madeBy({ name: birdName(words, maker) });
}

/** A stage that names no maker is from whoever flew it best. */
export function senderText(words: Words, save: Save, course: Course): string | undefined {
  const friend = friendsOn(save, course).at(0);
  return (
    makerText(words, save, course) ?? (friend && words.workshop.sentBy({ name: birdName(words, friend) }))
  );
}

export function changesText({ workshop, journey }: Words, { land }: Stage, changes: Changes): string {
  const { changed, removed, hasNewLand } = changes;
  return [
    (changed.length || !removed) && workshop.changes.changed({ count: changed.length }),
    removed && workshop.changes.removed({ count: removed }),
    hasNewLand && workshop.changes.land({ land: journey.lands[land] }),
  ]
    .filter(Boolean)
    .join(' · ');
}
