/** A course that stays the same on a retry, flown against the player's best and their friends. */

import { momentOnDay } from '../calendar/dates.ts';
import { flightOf, ghostOf } from '../flight/flight.ts';
import { type Flyer, flyerAtStart } from '../flight/flyer.ts';
import type { Racer } from '../flight/race.ts';
import { compareFlights } from '../flight/ranking.ts';
import { duelsOn, duelToTell } from '../flock/duel.ts';
import { friendsOn, touchFlock } from '../flock/flock.ts';
import { standings } from '../flock/standings.ts';
import { treeOf } from '../missions/growth.ts';
import { otherBirds } from '../progress/birds.ts';
import { terrainFeats } from '../progress/terrain-feats.ts';
import { courseRecord, improveCourse } from '../save/courses.ts';
import { MOST_BIRDS } from '../save/limits.ts';
import { mergeIn } from '../save/merge.ts';
import type { Change } from '../save/save.ts';
import type { Save } from '../save/schema.ts';
import { isFlightHome } from '../stages/journey/index.ts';
import { reopen } from './choosing.ts';
import type { Entry, Facts, Flown } from './contest.ts';
import { flapsAndGrazes, playerOf } from './fresh.ts';
import type { Counts, Terms } from './terms.ts';

/** Keeps a flight as the course's best, if it is. Another version of a Daily clears no day. */
export function keepFlight(flown: Flown): Change {
  const { course, isOtherVersion } = flown.contest;
  const flight = flightOf(course, flown);
  return improveCourse(course, flown.speed, ({ tries }) => ({
    ...flight,
    clearedIn: flown.finished && !isOtherVersion ? tries || 1 : 0,
  }));
}

/** The best of the flock. With nobody else to race, it is the player's own best at this speed. */
function ghostsOf({ contest: { course }, speed }: Entry, save: Save): Racer[] {
  const birds = standings(save, course);
  const own = birds.filter((bird) => bird.whose === 'own' && bird.speed === speed);
  const others = birds.filter(({ whose }) => whose !== 'own').slice(0, MOST_BIRDS);
  return (others.length ? others : own).map((bird) => ({
    flyer: ghostOf(course, bird),
    look: bird.look,
    role: 'ghost',
    ...(bird.whose === 'own' ? { isOwnBest: true } : { friend: bird }),
  }));
}

export function amongGhosts(entry: Entry, save: Save, flyer: Flyer, best?: number): Racer[] {
  const player = playerOf(save, flyer, best);
  if (isFlightHome(entry.contest.course)) player.home = treeOf(save);
  if (flyer.run.followers || player.home) player.followers = otherBirds(save, player.look);
  return [player, ...ghostsOf(entry, save)];
}

export function friendsBeaten(flown: Flown, save: Save): Counts {
  const { course } = flown.contest;
  const friends = friendsOn(save, course);
  const flight = friends.length > 0 && flightOf(course, flown);
  return { friendsBeaten: Number(flight && friends.some((friend) => compareFlights(flight, friend) > 0)) };
}

export function duelFacts({ contest, speed }: Flown, after: Save, isRecord: boolean): Facts {
  const duel = duelToTell(duelsOn(after, contest.course, speed), isRecord);
  return { duel, winsDuel: isRecord && duel?.standing === 'ahead' };
}

/** Dates the course's flock. A Daily that is flown on its day also keeps the streak. */
export function noteVisit({ contest: { course, isOtherVersion }, began }: Flown): Change[] {
  const { date } = course;
  const moment = date && !isOtherVersion && momentOnDay(date, began);
  return [mergeIn({ days: moment ? { [date]: moment } : {} }), touchFlock(course, began.at)];
}

function best({ contest, speed }: Entry, save: Save): number {
  return courseRecord(save, contest.course, speed).score;
}

export const FIXED = {
  renew: reopen,
  best,
  lineUp: (entry, save) => amongGhosts(entry, save, flyerAtStart(entry.contest.course), best(entry, save)),
  onStart(flown) {
    const { course, isOtherVersion } = flown.contest;
    // A try would make another version the date's own course.
    const tried = isOtherVersion
      ? []
      : [improveCourse(course, flown.speed, ({ tries }) => ({ tries: tries + 1 }))];
    return [...tried, ...noteVisit(flown)];
  },
  changes: (flown, before) => [
    // The flaps of a run in mid-air may carry it further than it has flown, so it is kept only for a new best.
    ...(flown.run.ending || flown.score > best(flown, before) ? [keepFlight(flown)] : []),
    terrainFeats(flown.contest.course, flown),
  ],
  counts: (flown, save) => ({ ...flapsAndGrazes(flown), ...friendsBeaten(flown, save) }),
  isRecord(flown, ...saves) {
    const { course } = flown.contest;
    const flight = flightOf(course, flown);
    const [was, is] = saves.map((save) => compareFlights(flight, courseRecord(save, course, flown.speed)));
    return was > 0 && is >= 0;
  },
  facts: (flown, _before, after, isRecord) => duelFacts(flown, after, isRecord),
} satisfies Terms;
