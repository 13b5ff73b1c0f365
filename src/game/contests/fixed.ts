import type { Course } from '../course.ts';
import { dateOfDay, dayOf, type Moment } from '../dates.ts';
import { Flyer } from '../flyer.ts';
import { packFlaps, unpackFlaps } from '../link/flaps.ts';
import type { Racer } from '../race.ts';
import { FINISHED } from '../run.ts';
import { courseKey, courseRecord, friendsOn, labelOf } from '../save/courses.ts';
import { mergeSaves } from '../save/merge.ts';
import type { CourseRecord, Save } from '../save/save.ts';
import type { Contest } from './contest.ts';

/** A course that stays the same on a retry. It can be learned, so it keeps a best apart from its mode's. */
export function fixedContest(course: Course, speed: number): Required<Contest> {
  const record = (save: Save): CourseRecord => courseRecord(save, course, speed);
  const improve = (save: Save, better: Partial<CourseRecord>): Save =>
    mergeSaves(save, { courses: { [courseKey(course, speed)]: { ...record(save), ...better } } });
  const isToday = (now: Moment): boolean => course.name === dateOfDay(dayOf(now));

  const contest: Required<Contest> = {
    kind: 'fixed',
    course,
    speed,
    caveat: (now) => (course.mode.dated && !isToday(now) ? 'Not today’s Daily' : ''),
    best: (save) => record(save).score,
    lineUp(save) {
      const friends = friendsOn(save, course);
      const own = { name: 'Best', look: save.settings.look, speed, flaps: record(save).flaps };
      const ghosts = [own, ...friends]
        .filter(({ flaps }) => flaps)
        .map(
          (bird): Racer => ({
            flyer: new Flyer(course, unpackFlaps(bird.flaps)),
            look: bird.look,
            name: labelOf(bird),
            role: 'ghost',
          }),
        );
      return { flyer: new Flyer(course), ghosts, rivals: friends.map(({ score }) => score) };
    },
    // A try counts from its first flap, so one that runs past midnight belongs to the day it began.
    started(now) {
      const days = course.mode.dated && isToday(now) ? { [course.name]: now } : {};
      return (save) => improve(mergeSaves(save, { days }), { tries: record(save).tries + 1 });
    },
    keep({ run: { score, tick, ending }, flaps }) {
      const flight = { flaps: packFlaps(flaps), score, ticks: tick };
      return (save) => improve(save, { ...flight, clearedIn: ending === FINISHED ? record(save).tries : 0 });
    },
    ended:
      ({ run: { score, grazes } }) =>
      (save) => ({
        ...save,
        grazes: save.grazes + grazes,
        friendsBeaten:
          save.friendsBeaten + Number(friendsOn(save, course).some((friend) => friend.score < score)),
      }),
    next: () => contest,
  };
  return contest;
}
