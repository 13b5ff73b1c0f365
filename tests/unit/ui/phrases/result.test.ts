import { expect, test } from 'vitest';
import { wordsIn } from '../../../../scripts/messages/load.ts';
import { practiceAfter } from '../../../../src/game/attempts/practice.ts';
import { joinFlock } from '../../../../src/game/flock/flock.ts';
import { journeyCourse } from '../../../../src/game/modes/journey.ts';
import { daily20 } from '../../../../src/game/retired-dailies/modes.ts';
import { EMPTY_SAVE } from '../../../../src/game/save/save.ts';
import { headingText } from '../../../../src/ui/heading.ts';
import { resultHeading, resultNotes } from '../../../../src/ui/phrases/result.ts';
import {
  afterRun,
  attemptAt,
  changed,
  contestFor,
  courseNamed,
  dailyAt,
  moment,
  resultAfter,
} from '../../../support/runs.ts';
import { crash, finish, friendAfter } from '../../../support/stages.ts';

const words = wordsIn('en');
const now = moment('2027-01-08', '22:55');
const said = (result) => {
  return [headingText(resultHeading(words, result)), ...resultNotes(words, result, now)].map((text) =>
    text.replace(/\s/g, ' '),
  );
};
const onStage = (course, crashes, save, speed) =>
  finish(crash(attemptAt(contestFor(course), { save, speed }), crashes, now), now);
const today = dailyAt('2027-01-08');
const plain = contestFor(courseNamed('plain'));

test('a plain run says a best, a tie or its gates, and its speed', () => {
  const save = afterRun(EMPTY_SAVE, plain, 6);
  expect([7, 6, 2].flatMap((gates) => said(resultAfter(save, plain, gates)))).toEqual([
    'New best!',
    'Tied best!',
    '2 gates!',
  ]);
  expect(said(resultAfter(save, plain, 1, { speed: 70 }))).toEqual(['New best!', 'Speed 70%']);
  expect(said(resultAfter(save, practiceAfter(resultAfter(save, plain, 7)), 12))).toEqual(['Practice']);
});

test('only a clean first finish of a Daily is crowned', () => {
  const first = onStage(today, 1);
  expect([onStage(today, 0), first, onStage(today, 0, first.save)].map(said)).toEqual([
    ['Daily 8: Fireflies Crowned!', 'Next: Giant Day, in 1h 5m'],
    ['Daily 8: Fireflies 1 crash', 'Next: Giant Day, in 1h 5m'],
    [
      'Daily 8: Fireflies No crash',
      'Your first finish stands, and is shared: 1 crash',
      'Next: Giant Day, in 1h 5m',
    ],
  ]);
});

test('a stage that is not reached says that it earns nothing', () => {
  expect([onStage(journeyCourse(1), 1), onStage(journeyCourse(2), 0)].map(said)).toEqual([
    ['1. First Flight Cleared!'],
    ['2. Lift-Off Cleared!', 'Earns no feathers'],
  ]);
});

test('on a stage the fewest crashes win, and whoever is said to lead does lead', () => {
  const course = journeyCourse(1);
  const save = changed(EMPTY_SAVE, joinFlock(course, [friendAfter(course, 2), friendAfter(course, 4)], 1));
  expect([7, 3, 2, 1].map((crashes) => said(onStage(course, crashes, save))[0])).toEqual([
    'Friend 2 leads 2 crashes You had 7 crashes',
    'You beat Friend 4 3 crashes Friend 4 had 4 crashes',
    'You beat Friend 4 2 crashes Friend 4 had 4 crashes',
    'You beat Friend 2 1 crash Friend 2 had 2 crashes',
  ]);
});

test('another version of a Daily says so, and is never crowned', () => {
  expect(said(onStage(courseNamed('2027-01-08', daily20), 0))).toEqual([
    'Daily 8: Fireflies (another version) Flawless!',
    'Not your Daily: no score, no streak',
  ]);
});
