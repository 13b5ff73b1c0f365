import { expect, test } from 'vitest';
import { wordsIn } from '../../../../scripts/messages/load.ts';
import { classic } from '../../../../src/game/modes/classic.ts';
import { rush } from '../../../../src/game/modes/rush.ts';
import { freshCourse } from '../../../../src/game/rules/course.ts';
import { titleOf } from '../../../../src/ui/phrases/course-title.ts';
import { courseNamed } from '../../../support/runs.ts';

test('a typed name is always shown, and a made-up one never', () => {
  const courses = [
    courseNamed('family'),
    courseNamed('team42'),
    freshCourse(classic, Math.random),
    freshCourse(rush, Math.random),
  ];
  expect(courses.map((course) => titleOf(wordsIn('en'), course))).toEqual([
    'Course: family',
    'Course: team42',
    'Play',
    'Rush',
  ]);
});
