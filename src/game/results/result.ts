import type { Outcome } from '../attempts/attempt.ts';
import type { Contest } from '../attempts/contest.ts';
import type { Moment } from '../calendar/dates.ts';
import { streaks } from '../calendar/streak.ts';
import { flightOf } from '../flight/flight.ts';
import { StageFlyer } from '../flight/stage-flyer.ts';
import type { Verdict } from '../flight/try-log.ts';
import type { Duel } from '../flock/duel.ts';
import { duelsOn, duelToTell } from '../flock/duel.ts';
import { WIND_UPS } from '../pilots/wind-ups.ts';

import type { Feather } from '../progress/feathers.ts';
import { feathersInAll, feathersOn, reachedStage } from '../progress/feathers.ts';

import type { Run } from '../rules/run.ts';
import { courseRecord } from '../save/courses.ts';
import { dailyProgress, isOtherKind } from '../save/daily-progress.ts';
import type { CourseRecord, Flight, Save } from '../save/schema.ts';
import { isFlightHome } from '../stages/journey/index.ts';
import type { Headline } from './headline.ts';
import { deservesFireworks, headlineOf, isClose } from './headline.ts';

/** Everything that is said about a flight. The results, their announcement and Share all read this one value. */
export interface Result {
  contest: Contest;
  run: Readonly<Run>;
  flight: Flight;
  /** How a stage was flown. */
  verdict?: Verdict;
  /** The best score and the course's record, with this flight counted. */
  best: number;
  record: CourseRecord;
  isRecord: boolean;
  headline: Headline;
  /** It fell just short of the best or a medal, and the headline says something else. */
  isNearMiss: boolean;
  /** The wind-ups outflown. Undefined if none flew. */
  outflown?: number;

  duel?: Duel;
  /** This very flight beat a friend. */
  winsDuel: boolean;
  hasFireworks: boolean;
  /** Its number on the Journey, if the player has reached it, and every feather that they hold there. */
  stageNumber?: number;
  feathers: Feather[];
  isFirstFinish: boolean;
  /** After the flight home, every feather that the player holds. */
  feathersAtHome?: number;
  /** `earlierCrashes` are those of the stored attempt, if this flight is not that one. */
  daily?: { isCrowned: boolean; earlierCrashes?: number; streak: number; isOtherKind: boolean };
}

function dailyOf({ kind, course }: Contest, flight: Flight, save: Save, now: Moment): Result['daily'] {
  const stored = dailyProgress(save, course);
  const isScore = kind === 'daily' && !!stored?.finishedAt && stored.flaps === flight.flaps;
  return {
    isCrowned: isScore && !flight.crashes,
    earlierCrashes: isScore ? undefined : stored?.crashes,
    streak: streaks(save.days, now).current,
    isOtherKind: isOtherKind(save, course),
  };
}

export function resultOf(outcome: Outcome, now: Moment): Readonly<Result> {
  const { contest, race, run } = outcome;
  const { course, speed, kind } = contest;
  const [before, after, isRecord] = [outcome.before(), outcome.after(), outcome.isRecord()];
  const { flyer } = race.racers[0];
  const { outflown } = race;
  const flight = flightOf(flyer);
  const daily = course.mode.dated && course.stage ? dailyOf(contest, flight, after, now) : undefined;
  const duel =
    kind === 'practice' || daily?.isOtherKind
      ? undefined
      : duelToTell(duelsOn(after, course, speed), isRecord);
  const winsDuel = isRecord && duel?.standing === 'ahead';
  const headline = headlineOf(run, outcome.best(before), isRecord, outflown);
  const stageNumber = reachedStage(after, course);
  return Object.freeze({
    contest,
    run,
    flight,
    verdict: course.stage && flyer instanceof StageFlyer ? flyer.verdict : undefined,
    best: outcome.best(after),
    record: courseRecord(after, course, speed),
    isRecord,
    headline,
    isNearMiss:
      !duel &&
      !!outflown &&
      !['record', 'tied'].includes(headline) &&
      isClose(run.score, outcome.best(before)),
    outflown,

    duel,
    winsDuel,
    hasFireworks: duel
      ? winsDuel
      : kind !== 'practice' && (outflown === WIND_UPS || deservesFireworks(run, isRecord)),
    stageNumber,
    feathers: stageNumber ? feathersOn(after, stageNumber) : [],
    isFirstFinish: !!stageNumber && !feathersOn(before, stageNumber).length,
    feathersAtHome: isFlightHome(course) ? feathersInAll(after) : undefined,
    daily,
  });
}
