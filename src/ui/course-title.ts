import { dailyNumber } from '../game/calendar/days.ts';
import { hasFreshName } from '../game/flock/courses.ts';
import type { Course } from '../game/rules/course.ts';
import { dailyTwist } from '../game/stages/daily-stage.ts';
import { JOURNEY, stageNumberOf } from '../game/stages/journey/index.ts';
import type { Words } from './words/english.ts';

/** What a player would call a course. It is never a code. */
export function titleOf(words: Words, course: Course): string {
  const { mode, name, stage } = course;
  if (mode.dated)
    return stage
      ? words.daily.titled(dailyNumber(name), words.daily.twists[dailyTwist(name)].title)
      : words.flocks.daily(name);
  const number = stageNumberOf(course);
  if (number) return words.journey.titled(number, words.journey.stages[JOURNEY[number - 1].id].title);
  if (stage) return stage.title || words.journey.lands[stage.land];
  return hasFreshName(course) ? words.modes[mode.id] : words.course(name);
}
