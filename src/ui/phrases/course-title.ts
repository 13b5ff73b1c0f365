import { dailyNumber, twistOf } from '../../game/calendar/days.ts';
import type { Course } from '../../game/rules/course.ts';
import { FRESH_MARK } from '../../game/rules/course.ts';
import type { NamedCourse } from '../../game/save/courses.ts';
import { earlierStageOf, isFlightHome, STAGES, stageNumberOf } from '../../game/stages/journey/index.ts';
import type { Words } from '../words/words.ts';

export function dailyTitle({ daily }: Words, course: NamedCourse): string {
  return daily.titled({ number: dailyNumber(course.name), title: daily.twists[twistOf(course)].title });
}

/** Stages count from 1. */
export function stageTitle({ journey }: Words, number: number): string {
  return journey.titled({ number, title: journey.stages[STAGES[number - 1].id].title });
}

/** What a player would call a course. */
export function titleOf(words: Words, course: Course): string {
  const { mode, name, stage } = course;
  if (mode.dated)
    return stage ? dailyTitle(words, course) : words.flocks.daily({ date: words.format.day(name) });
  const number = stageNumberOf(course);
  if (number) return stageTitle(words, number);
  const earlier = earlierStageOf(course);
  if (earlier) return words.journey.earlierVersion({ title: stageTitle(words, earlier) });
  if (isFlightHome(course)) return words.map.flightHome;
  if (stage) return stage.title || words.journey.lands[stage.land];
  if (name.startsWith(FRESH_MARK)) return words.modes[mode.id];
  return course.terrain ? `${words.modes[mode.id]} · ${name}` : words.course({ name });
}
