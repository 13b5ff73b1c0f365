/** What the results say. */

import type { Moment } from '../../game/calendar/dates.ts';
import { dateOf, dateOfDay, dayOfDate, msToNextDay } from '../../game/calendar/dates.ts';
import { WIND_UPS } from '../../game/pilots/wind-ups.ts';
import { seedsOn } from '../../game/progress/feathers.ts';
import type { Result } from '../../game/results/result.ts';
import { FINISHED } from '../../game/rules/bird-state.ts';
import { FULL_SPEED } from '../../game/save/limits.ts';
import { dailyTwist } from '../../game/stages/daily-twists.ts';
import { earlierStageOf, stageNumberOf } from '../../game/stages/journey/index.ts';
import type { Heading } from '../heading.ts';
import type { Words } from '../words/words.ts';
import { say } from '../words/words.ts';
import { titleOf } from './course-title.ts';
import { birdName, duelHeading } from './duel.ts';

function stageHeadline({ journey, daily, map }: Words, result: Result, count: number): string {
  if (result.feathersAtHome !== undefined) return map.home;
  if (result.daily?.isCrowned) return daily.crowned;
  if (!count && result.run.seeds.length === seedsOn(result.contest.course)) return journey.flawless;
  return result.daily ? journey.feathers.clean({ count }) : journey.cleared;
}

/** A duel comes first, then a stage's finish, a best or a medal, and last the wind-ups outflown. */
export function resultHeading(words: Words, result: Result): Heading {
  const { results, windUps } = words;
  const { contest, duel, verdict, headline, outflown, run } = result;
  const { course } = contest;
  if (contest.kind === 'practice') return { big: results.practice };
  if (duel) return duelHeading(words, course, duel, birdName(words, duel.friend), result.winsDuel);
  if (verdict) return { before: titleOf(words, course), big: stageHeadline(words, result, verdict.crashes) };

  const many = (outflown === WIND_UPS ? windUps.all : windUps.some)({ count: outflown ?? 0, of: WIND_UPS });
  if (headline === 'outflew') return { before: windUps.outflew, big: many };
  const after = outflown ? `${windUps.outflew} ${many}` : undefined;
  return {
    big: say(headline === 'gates' ? results.gates : results.headlines[headline], { count: run.score }),
    after,
  };
}

/** The small print on the card. */
export function resultNotes(words: Words, result: Result, now: Moment): string[] {
  const { results, hud, format } = words;
  const { contest, run, record, daily } = result;
  const { course, speed } = contest;
  if (contest.kind === 'practice') return [];
  const tries =
    run.ending === FINISHED
      ? results.clearedIn({ count: record.clearedIn })
      : results.dailyTry({ count: record.tries });
  const notes = [
    course.mode.dated && !course.stage && tries,
    contest.isOtherDay && hud.caveats.otherDay,
    result.isNearMiss && results.headlines.close,
    contest.kind === 'fixed' && contest.rematchWith && words.duel.shareWith({ name: contest.rematchWith }),
    speed < FULL_SPEED && hud.speed({ speed: format.percent(speed) }),
    daily?.isOtherKind && words.daily.otherKind,
    daily?.earlierCrashes !== undefined && words.daily.scoreStays({ count: daily.earlierCrashes }),
    daily &&
      course.name === dateOf(now) &&
      words.daily.nextIn({
        title: words.daily.twists[dailyTwist(dateOfDay(dayOfDate(course.name) + 1))].title,
        time: format.hoursAndMinutes(Math.ceil(msToNextDay(now) / 60_000)),
      }),
    !result.stageNumber && (stageNumberOf(course) ?? earlierStageOf(course)) && words.journey.earnsNothing,
  ];
  return notes.filter((note): note is string => !!note);
}
