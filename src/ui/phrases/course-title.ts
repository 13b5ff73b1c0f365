import type { Contest } from '../../game/attempts/contest.ts';
import { type Moment, momentOnDay } from '../../game/calendar/dates.ts';
import { dailyNumber, twistOf } from '../../game/calendar/days.ts';
import type { Course } from '../../game/rules/course.ts';
import { FRESH_MARK } from '../../game/rules/course.ts';
import { earlierStageOf, isFlightHome, STAGES, stageNumberOf } from '../../game/stages/journey/index.ts';
import type { Words } from '../words/words.ts';

/** Stages count from 1. */
export function stageTitle({ journey }: Words, number: number): string {
  return journey.titled({ number, title: journey.stages[STAGES[number - 1].id].title });
}

/** What a player would call a course. */
export function titleOf(words: Words, course: Course): string {
  const { mode, name, stage, date } = course;
  if (date && stage)
    return words.daily.titled({
      number: dailyNumber(date),
      title: words.daily.twists[twistOf(course)].title,
    });
  if (date) return words.flocks.daily({ date: words.format.day(date) });
  const number = stageNumberOf(course);
  if (number) return stageTitle(words, number);
  const earlier = earlierStageOf(course);
  if (earlier) return words.journey.earlierVersion({ title: stageTitle(words, earlier) });
  if (isFlightHome(course)) return words.map.flightHome;
  if (stage) return stage.title || words.journey.lands[stage.land];
  if (name.startsWith(FRESH_MARK)) return words.modes[mode.label];
  return course.terrain ? `${words.modes[mode.label]} · ${name}` : words.course({ name });
}

export function contestTitle(words: Words, { course, isOtherVersion }: Contest): string {
  const title = titleOf(words, course);
  return isOtherVersion ? words.daily.otherVersion({ title }) : title;
}

/** Why a flight that begins at a moment counts for less than it seems to, if it does. */
export function caveatOf({ hud: { caveats } }: Words, contest: Contest, began: Moment): string | undefined {
  const { kind, course, isOtherVersion } = contest;
  if (kind === 'practice') return caveats.practice;
  if (isOtherVersion) return caveats.otherVersion;
  return course.date && !momentOnDay(course.date, began) ? caveats.otherDay : undefined;
}
