import { expect, test } from 'vitest';
import { flightHome, journeyCourse } from '../../../../src/game/modes/journey.ts';
import { choicesAfter } from '../../../../src/game/results/choices.ts';
import { numberOf } from '../../../support/journey.ts';
import { courseNamed, dailyAt } from '../../../support/runs.ts';

const [plain, stage, day] = [courseNamed('any'), journeyCourse(1), dailyAt('2027-01-01')];
const ALL = ['finish', 'seeds', 'clean'];
const won = { winsDuel: true };

test.each([
  ['a plain run', 'fresh', plain, {}, 'again share replay menu'],
  ['a run that hatches a bird', 'fresh', plain, { newBirds: [{}] }, 'again share replay menu'],
  ['five low scores', 'fresh', plain, { offers: ['journey', 'slower'] }, 'again journey slower menu'],
  ['five low scores on a link', 'fixed', plain, { offers: ['slower'] }, 'again slower replay menu'],
  ['a won duel', 'fixed', plain, won, 'sendBack again replay menu'],
  ['a won duel that has been sent', 'fixed', plain, { ...won, isSent: true }, 'rematch share again menu'],
  [
    'a won duel on a stage',
    'fixed',
    stage,
    { ...won, isSent: true, journey: { number: 1 } },
    'sendBack again replay map',
  ],
  ['a stage that is not reached', 'fixed', stage, {}, 'again share replay menu'],
  [
    'a first finish',
    'fixed',
    stage,
    { journey: { number: 1, isFirstFinish: true } },
    'next share replay map',
  ],
  [
    'a try for a missing feather',
    'fixed',
    stage,
    { journey: { number: 1, feathers: ['finish'] } },
    'again share replay map',
  ],
  [
    'the last feather of a stage',
    'fixed',
    stage,
    { journey: { number: 1, feathers: ALL } },
    'next share replay map',
  ],
  [
    'a bonus stage',
    'fixed',
    stage,
    { journey: { number: numberOf('wasps-nest'), feathers: ALL } },
    'again share replay map',
  ],
  ['the flight home', 'fixed', flightHome(), { feathersAtHome: 0 }, 'share again replay map'],
  ['a Daily', 'daily', day, { daily: {} }, 'share calendar replay menu'],
  ['another version of a Daily', 'stage', day, {}, 'again share replay menu'],
  ['practice', 'practice', plain, {}, 'rewind realAgain realRun menu'],
  ['a trial', 'trial', stage, {}, 'send edit replay menu'],
])('the choices after %s', (_, kind, course, more, expected) => {
  const present = { newBirds: [], offers: [], ...more };
  expect(choicesAfter({ contest: { kind, course }, ...more }, present).join(' ')).toBe(expected);
});
