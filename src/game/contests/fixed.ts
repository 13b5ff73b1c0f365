import { dateOf } from '../calendar/dates.ts';
import { compareFlights, flightOf, ghostOf } from '../flight/flight.ts';
import { Flyer } from '../flight/flyer.ts';
import { friendsOn, touchFlock } from '../flock/flock.ts';
import { standings } from '../flock/standings.ts';
import { FINISHED } from '../rules/bird-state.ts';
import type { Course } from '../rules/course.ts';
import { courseRecord, improveCourse } from '../save/courses.ts';
import { MOST_BIRDS } from '../save/limits.ts';
import { mergeIn } from '../save/merge.ts';
import { addToCount, type Change, type Save } from '../save/save.ts';
import type { Challenge, Contest, LineUp } from './contest.ts';
import { onStage } from './stage.ts';

/** Minutes behind UTC, where each date begins first. */
const EASTERNMOST_ZONE = -14 * 60;

export function keepFlight(course: Course, speed: number, flyer: Flyer): Change {
  const flight = flightOf(flyer);
  const cleared = flyer.run.ending === FINISHED;
  return improveCourse(course, speed, ({ tries }) => ({ ...flight, clearedIn: cleared ? tries : 0 }));
}

/** The player's best at this speed and the best of the flock fly along. The rank is among every friend. */
function lineUp(save: Save, course: Course, speed: number): LineUp {
  const birds = standings(save, course);
  const flying = [
    ...birds.filter((bird) => bird.whose === 'own' && bird.speed === speed),
    ...birds.filter(({ whose }) => whose !== 'own').slice(0, MOST_BIRDS),
  ];
  return {
    flyer: new Flyer(course),
    ghosts: flying.map((bird) => ({ flyer: ghostOf(course, bird), bird })),
    rivals: friendsOn(save, course).map(({ score }) => score),
  };
}

function counts(course: Course, flyer: Flyer): Change[] {
  const flight = flightOf(flyer);
  return [
    addToCount('grazes', flyer.run.grazes),
    (save) => {
      const beatsOne = friendsOn(save, course).some((friend) => compareFlights(flight, friend) > 0);
      return addToCount('friendsBeaten', Number(beatsOne))(save);
    },
  ];
}

/** A course that stays the same on a retry. It can be learned, so it keeps a best apart from its mode's. */
export function fixedChallenge(course: Course): Challenge {
  return (speed, now) => {
    // A try that runs past midnight belongs to the day on which it began.
    // A friend further east may send a day that has not begun here, and it must not cost the streak.
    const inTheEast = { at: now.at, zone: EASTERNMOST_ZONE };
    const onTheDay = course.mode.dated && [now, inTheEast].find((moment) => dateOf(moment) === course.name);
    const contest: Contest = {
      kind: 'fixed',
      course,
      speed,
      caveat: course.mode.dated && !onTheDay ? 'otherDay' : undefined,
      best: (save) => courseRecord(save, course, speed).score,
      lineUp: (save) => lineUp(save, course, speed),
      started: (save) => ({
        ...improveCourse(course, speed, ({ tries }) => ({ tries: tries + 1 }))(save),
        ...(onTheDay ? mergeIn({ days: { [course.name]: onTheDay } })(save) : {}),
        ...touchFlock(course, now.at)(save),
      }),
      keep: (flyer) => keepFlight(course, speed, flyer),
      ended: (flyer) => counts(course, flyer),
    };
    return course.stage ? onStage(contest) : contest;
  };
}
