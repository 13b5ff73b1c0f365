import type { Random } from '../engine/random.ts';
import type { Course } from './course.ts';
import { TAG_BITS } from './link/link.ts';
import { inventName } from './names.ts';
import { flockOn } from './save/courses.ts';
import { type Change, chooseSettings, type Save } from './save/save.ts';

/** Earlier than any real choice, so that a name the player typed wins every merge. */
const NEVER_CHOSEN = 0;

/** Gives the player the tag and the name that a link needs, where they have none. */
export function takeIdentity(random: Random): Change {
  const tag = 1 + Math.floor(random() * ((1 << TAG_BITS) - 1));
  const invent = chooseSettings({ name: inventName(random) }, NEVER_CHOSEN);
  return (save) => ({
    ...(save.settings.name ? save : invent(save)),
    tags: save.tags.length ? save.tags : [tag],
  });
}

/** The tag that a course's flock already knows the player by, so that an import never makes them two birds. */
export function ownTag(save: Save, course: Course): number {
  return flockOn(save, course).find(({ tag }) => save.tags.includes(tag))?.tag ?? save.tags[0] ?? 0;
}
