/** Who the player is in a link: a random tag that stays, and a name that may change. */

import type { Random } from '../../engine/random.ts';
import { DAY_MS, dayOf } from '../calendar/dates.ts';
import { TAG_BITS } from '../link/body.ts';
import type { Course } from '../rules/course.ts';
import type { Change, Save } from '../save/save.ts';
import { everyBirdOn } from './flock.ts';

/** Gives the player a tag and a name, where they have none. */
export function takeIdentity({ tags }: Save, inventedName: string, random: Random): Change {
  // The tag is chosen outside the change, so it stays the same if the change is applied again to a late save.
  const tag = Object.keys(tags)[0] ?? 1 + Math.floor(random() * ((1 << TAG_BITS) - 1));
  return ({ choices: { name } }) => ({
    // It gets no date of its own, so that a name the player typed wins every merge.
    ...(name?.value ? {} : { choices: { name: { value: inventedName, at: name?.at ?? 0 } } }),
    tags: { [tag]: true },
  });
}

/** The tag that a course's flock or its credits already know the player by, so that an import never makes them two birds. */
export function ownTag(save: Save, course: Course): number {
  const known = everyBirdOn(save, course).find(({ tag }) => save.tags[tag]);
  const maker = course.stage?.maker;
  if (!known && maker && save.tags[maker]) return maker;
  return known?.tag ?? Number(Object.keys(save.tags)[0] ?? 0);
}

/** Above the dates, in ms, that older links give for a name, so that a name chosen since always wins. */
const FIRST_NAME_ORDER = 4_000_000_000_000;

const EDITS_A_DAY = 1_000_000;

/** A friend's order, to pass on. An older release gave the very millisecond, of which only the day goes further. */
export function orderToPassOn(namedAt: number): number {
  return namedAt < FIRST_NAME_ORDER ? namedAt - (namedAt % DAY_MS) : namedAt;
}

/**
 * Tells a friend which of the player's names is the later. The day orders names from two devices, and the count of
 * edits those of one day. It is 0 if no name was chosen.
 */
export function nameOrder({ choices, counts }: Save): number {
  const at = choices.name?.at;
  return at ? FIRST_NAME_ORDER + dayOf({ at, zone: 0 }) * EDITS_A_DAY + (counts.renames ?? 0) : 0;
}
