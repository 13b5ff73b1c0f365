/** What the results say. */

import type { Result } from '../../game/attempts/contest.ts';
import type { Moment } from '../../game/calendar/dates.ts';
import { dateOf, dateOfDay, dayOf, msToNextDay } from '../../game/calendar/dates.ts';
import { WIND_UPS } from '../../game/pilots/wind-ups.ts';
import { seedsOn } from '../../game/progress/feathers.ts';
import { headlineOf, isNearMiss } from '../../game/results/headline.ts';
import { daily30 } from '../../game/retired-dailies/modes.ts';
import { courseRecord } from '../../game/save/courses.ts';
import { FULL_SPEED } from '../../game/save/limits.ts';
import { dailyTwist } from '../../game/stages/daily-twists.ts';
import { earlierStageOf, stageNumberOf } from '../../game/stages/journey/index.ts';
import type { Heading } from '../heading.ts';
import type { Words } from '../words/words.ts';
import { say } from '../words/words.ts';
import { caveatOf, contestTitle } from './course-title.ts';
import { birdName, duelHeading } from './duel.ts';

function stageHeadline({ journey, daily, map }: Words, result: Result): string {
  const { crashes: count, seeds, contest } = result;
  if (result.feathersAtHome !== undefined) return map.home;
  if (result.daily?.isCrowned) return daily.crowned;
  if (!count && seeds.length === seedsOn(contest.course)) return journey.flawless;
  return result.daily ? journey.feathers.clean({ count }) : journey.cleared;
}

/** A duel comes first, then a stage's finish, a best or a medal, and last the wind-ups outflown. */
export function resultHeading(words: Words, result: Result): Heading {
  const { results, windUps } = words;
  const { contest, duel, outflown, run } = result;
  const { course } = contest;
  if (contest.kind === 'practice') return { big: results.practice };
  if (duel) return duelHeading(words, course, duel, birdName(words, duel.friend), result.winsDuel);
  if (course.stage)
    return {
      before: contestTitle(words, contest),
      big: stageHeadline(words, result),
      isCrowned: result.daily?.isCrowned,
    };

  const headline = headlineOf(result);
  const many = (outflown === WIND_UPS ? windUps.all : windUps.some)({ count: outflown ?? 0, of: WIND_UPS });
  if (headline === 'outflew') return { before: windUps.outflew, big: many };
  const after = outflown && run.score ? `${windUps.outflew} ${many}` : undefined;
  return {
    big: say(headline === 'gates' ? results.gates : results.headlines[headline], { count: run.score }),
    after,
  };
}

/** The small print on the card. */
export function resultNotes(words: Words, result: Result, now: Moment): string[] {
  const { results, hud, format } = words;
  const { contest, speed, daily } = result;
  const { course, rematchWith, isOtherVersion } = contest;
  if (contest.kind === 'practice') return [];
  const { clearedIn, tries } = courseRecord(result.save, course, speed);
  const notes = [
    course.mode === daily30 &&
      !isOtherVersion &&
      (result.finished ? results.clearedIn({ count: clearedIn }) : results.dailyTry({ count: tries })),
    caveatOf(words, contest, result.began),
    isNearMiss(result) && results.headlines.close,
    rematchWith && words.duel.shareWith({ name: rematchWith }),
    speed < FULL_SPEED && hud.speed({ speed: format.percent(speed) }),
    daily?.earlierCrashes !== undefined && words.daily.scoreStays({ count: daily.earlierCrashes }),
    daily &&
      course.date === dateOf(now) &&
      words.daily.nextIn({
        title: words.daily.twists[dailyTwist(dateOfDay(dayOf(now) + 1))].title,
        time: format.hoursAndMinutes(Math.ceil(msToNextDay(now) / 60_000)),
      }),
    !result.journey && (stageNumberOf(course) ?? earlierStageOf(course)) && words.journey.earnsNothing,
  ];
  return notes.filter((note): note is string => !!note);
}
