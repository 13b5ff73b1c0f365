import { expect, test } from 'vitest';
import { completed, workFor } from '../../../../src/engine/slices.ts';
import { stageCourse } from '../../../../src/game/modes/journey.ts';
import { parseStage } from '../../../../src/game/stages/text.ts';
import { SAMPLE } from '../../../../src/game/workshop/drafts.ts';
import { Survey } from '../../../../src/game/workshop/survey.ts';

const courseOf = (rows) => stageCourse(parseStage(`town\n${rows}`));

function surveyed(course) {
  const survey = new Survey(course);
  completed(survey.work);
  return survey;
}

test('the sample is gentle, a zigzag of narrow gaps is tricky, and one of the narrowest is brutal', () => {
  const courses = [
    stageCourse(SAMPLE),
    courseOf('190 104\n250 104\n'.repeat(10)),
    courseOf('200 80\n260 80\n'.repeat(10)),
  ];
  expect(courses.map((course) => surveyed(course).rating)).toEqual(['gentle', 'tricky', 'brutal']);
});

test('it marks the first gate to which it finds no way, and gives no rating', () => {
  const wall = '340 80\n90 80 updraft x=-110 lift=-100 updraft x=-45 lift=-100\n';
  const { snag, way, rating } = surveyed(courseOf(`300 160\n${wall}${wall}`));
  expect([snag.gate, snag.isRestart, way, rating]).toEqual([2, false, undefined, undefined]);
});

test('it marks a gate where a bird that goes back would wait on a spark', () => {
  const { snag, way } = surveyed(courseOf('200 200 sparks count=1 radius=40 period=691 phase=84\n200 200'));
  expect([snag.gate, snag.isRestart, !!way]).toEqual([0, true, true]);
});

test('it stops when its time is up, and goes on from there', () => {
  const survey = new Survey(stageCourse(SAMPLE));
  let readings = 0;
  const clock = { now: () => readings++ };
  expect([workFor(survey.work, 5, clock), readings, survey.way]).toEqual([true, 6, undefined]);
  expect([workFor(survey.work, Infinity, clock), survey.rating]).toEqual([false, 'gentle']);
});
