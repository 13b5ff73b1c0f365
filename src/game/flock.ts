import { type Course, createCourse } from './course.ts';
import { ownTag } from './identity.ts';
import { packFlaps, unpackFlaps } from './link/flaps.ts';
import { type LinkedBird, writeLink } from './link/link.ts';
import { modeById } from './modes/index.ts';
import { type Run, replay } from './run.ts';
import { courseKey, courseRecord, flockKey, flockOn, SPEEDS } from './save/courses.ts';
import { MOST_BIRDS } from './save/limits.ts';
import { mergeSaves, rankBirds } from './save/merge.ts';
import type { Change, FlockBird, Save } from './save/save.ts';

/** Chats cut links longer than this. */
export const CHAT_LIMIT = 2000;

/** Scores a linked bird by its run, which may have been flown already, and drops any flaps after its crash. */
export function judge(
  course: Course,
  bird: LinkedBird,
  { score, tick }: Run = replay(course, bird.flaps),
): FlockBird {
  return { ...bird, flaps: packFlaps(bird.flaps.filter((flap) => flap < tick)), score, ticks: tick };
}

/** The player's own birds, perhaps from another device, also count toward their best on the course. */
export function joinFlock(course: Course, birds: readonly FlockBird[], at: number): Change {
  const ranked = rankBirds(birds);
  return (save) =>
    ranked
      .filter(({ tag }) => save.tags.includes(tag))
      .reduce(
        (sofar, { speed, flaps, score, ticks }) =>
          mergeSaves(sofar, {
            courses: { [courseKey(course, speed)]: { flaps, score, ticks, tries: 1, clearedIn: 0 } },
          }),
        mergeSaves(save, { flocks: { [flockKey(course)]: { at, birds: ranked.slice(0, MOST_BIRDS) } } }),
      );
}

/** Lists a shared course among the flocks. The player's bird joins only where it pushes out no friend. */
export function keepFlock(course: Course, own: FlockBird | undefined, at: number): Change {
  return (save) => {
    const birds = flockOn(save, course);
    return joinFlock(course, own && birds.length < MOST_BIRDS ? [own] : birds, at)(save);
  };
}

/** Everyone known on a course, the player's own bests included, best first. */
export function standings(save: Save, course: Course): FlockBird[] {
  const { name, look } = save.settings;
  const own = { tag: ownTag(save, course), name, look };
  const birds = flockOn(save, course).map((bird) =>
    save.tags.includes(bird.tag) ? { ...bird, ...own } : bird,
  );
  for (const speed of SPEEDS) {
    const { flaps, score, ticks } = courseRecord(save, course, speed);
    if (flaps) birds.push({ ...own, speed, flaps, score, ticks });
  }
  return rankBirds(birds);
}

/** The courses that have a flock, the most recently seen first. */
export function flockCourses(save: Save): Course[] {
  return Object.entries(save.flocks)
    .sort(([, a], [, b]) => b.at - a.at)
    .flatMap(([key]) => {
      const [id] = key.split(':');
      const mode = modeById(id);
      return mode ? [createCourse(mode, key.slice(id.length + 1))] : [];
    });
}

export interface Invitation {
  url: string;
  birds: FlockBird[];
  leftOut: number;
}

/** A link with the player's own bird, whatever its length, and the best others that a chat will carry. */
export function invite(
  address: string,
  course: Course,
  ranked: readonly FlockBird[],
  own?: FlockBird,
): Invitation {
  const urlOf = (birds: FlockBird[]): string =>
    address +
    writeLink({ course, birds: birds.map((bird) => ({ ...bird, flaps: unpackFlaps(bird.flaps) })) });
  const first = own ?? ranked[0];
  let birds = [first];
  let url = urlOf(birds);
  for (const bird of ranked) {
    if (bird === first || birds.length === MOST_BIRDS || url.length + bird.flaps.length > CHAT_LIMIT)
      continue;
    const longer = urlOf([...birds, bird]);
    if (longer.length > CHAT_LIMIT) continue;
    birds = [...birds, bird];
    url = longer;
  }
  return { url, birds: rankBirds(birds), leftOut: ranked.length - birds.length };
}
