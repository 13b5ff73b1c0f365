import type { Course } from '../course.ts';
import { dateOfDay, dayOf, type Moment } from '../dates.ts';
import type { Flyer } from '../flyer.ts';
import { packFlaps } from '../link/flaps.ts';
import type { Mode } from '../modes/mode.ts';
import { FINISHED } from '../run.ts';
import { mergeSaves } from './merge.ts';
import type { Change, CourseRecord, FlockBird, Save, Settings } from './save.ts';

/** What a run counts toward. A fixed course can be learned, so it keeps a best apart from its mode's. */
export interface Contest {
  course: Course;
  fixed: boolean;
  speed: number;
}

export const MEDALS = ['bronze', 'silver', 'gold', 'platinum'] as const;
export const GATES_PER_MEDAL = 10;

export function medalFor(score: number): (typeof MEDALS)[number] | undefined {
  return MEDALS[Math.min(MEDALS.length, Math.floor(score / GATES_PER_MEDAL)) - 1];
}

export function modeKey(mode: Mode, speed: number): string {
  return `${mode.id}@${speed}`;
}

export function courseKey(course: Course, speed: number): string {
  return `${modeKey(course.mode, speed)}:${course.name}`;
}

export function flockKey(course: Course): string {
  return `${course.mode.id}:${course.name}`;
}

export function courseRecord(save: Save, course: Course, speed: number): CourseRecord {
  return save.courses[courseKey(course, speed)] ?? { flaps: '', score: 0, ticks: 0, tries: 0, clearedIn: 0 };
}

export function bestScore(save: Save, { course, fixed, speed }: Contest): number {
  return fixed ? courseRecord(save, course, speed).score : (save.bests[modeKey(course.mode, speed)] ?? 0);
}

/** The flock's birds other than the player's own. */
export function friendsOn(save: Save, course: Course): FlockBird[] {
  return save.flocks[flockKey(course)]?.birds.filter(({ tag }) => tag !== save.settings.tag) ?? [];
}

function withCourse(
  save: Save,
  { course, speed }: Contest,
  edit: (record: CourseRecord) => Partial<CourseRecord>,
): Save {
  const record = courseRecord(save, course, speed);
  return mergeSaves(save, { courses: { [courseKey(course, speed)]: { ...record, ...edit(record) } } });
}

/** A try counts from its first flap, so one that runs past midnight belongs to the day it began. */
export function countTry(contest: Contest, now: Moment): Change {
  const { mode, name } = contest.course;
  const days = mode.dated && name === dateOfDay(dayOf(now)) ? { [name]: now } : {};
  return (save) => withCourse(mergeSaves(save, { days }), contest, ({ tries }) => ({ tries: tries + 1 }));
}

/** Keeps the run so far, where it is a best. */
export function keepBest(contest: Contest, { run, flaps }: Flyer): Change {
  const { score, tick, ending } = run;
  if (!contest.fixed) {
    return (save) => mergeSaves(save, { bests: { [modeKey(contest.course.mode, contest.speed)]: score } });
  }
  const flight = { flaps: packFlaps(flaps), score, ticks: tick };
  return (save) =>
    withCourse(save, contest, ({ tries }) => ({ ...flight, clearedIn: ending === FINISHED ? tries : 0 }));
}

export function keepResult(contest: Contest, flyer: Flyer, at: number): Change {
  const { course, fixed, speed } = contest;
  const { score, grazes } = flyer.run;
  const best = keepBest(contest, flyer);
  const key = modeKey(course.mode, speed);
  let recent: Save['recent'] | undefined = fixed ? {} : undefined;
  return (save) => {
    // Stamped once, so that every copy of the save gets the same entry, and last even if the clock went back.
    recent ??= { [key]: [{ at: Math.max(at, (save.recent[key]?.at(-1)?.at ?? 0) + 1), score }] };
    return mergeSaves(best(save), {
      recent,
      grazes: save.grazes + grazes,
      friendsBeaten:
        save.friendsBeaten + Number(friendsOn(save, course).some((friend) => friend.score < score)),
    });
  };
}

export function chooseSettings(chosen: Partial<Settings>, at: number): Change {
  return (save) => {
    const chosenAt = { ...save.chosenAt };
    // Later than the last choice even if the clock went back.
    for (const key of Object.keys(chosen)) chosenAt[key] = Math.max(at, (chosenAt[key] ?? 0) + 1);
    return { ...save, settings: { ...save.settings, ...chosen }, chosenAt };
  };
}
