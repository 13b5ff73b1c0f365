import { expect, test } from 'vitest';
import { daily } from '../../../../src/game/modes/daily.ts';
import { journeyCourse } from '../../../../src/game/modes/journey.ts';
import { choicesAfter } from '../../../../src/game/results/choices.ts';
import { courseNamed } from '../../../support/runs.ts';

const [plain, stage, day] = [courseNamed('any'), journeyCourse(1), courseNamed('2027-01-01', daily)];
const duel = {};

test.each([
  ['a plain run', 'fresh', plain, {}, 'again share | practice replay menu | '],
  [
    'a lost duel',
    'fixed',
    plain,
    { duel, isOutlasted: true },
    'again share | practice replay menu | watchRest',
  ],
  ['a level duel', 'fixed', plain, { duel }, 'again share | practice replay menu | rematch'],
  ['a won duel', 'fixed', plain, { duel, winsDuel: true }, 'sendBack | again replay menu | rematch'],
  [
    'a won duel on a stage',
    'fixed',
    stage,
    { duel, winsDuel: true, stageNumber: 1 },
    'sendBack | again replay menu | map remix',
  ],
  ['a lost duel on a stage', 'fixed', stage, { duel }, 'again share | replay menu | remix'],
  ['a Journey stage', 'fixed', stage, { stageNumber: 1 }, 'next share | again map menu | replay remix'],
  ['yesterday’s Daily', 'daily', day, {}, 'again share | replay menu | today remix'],
  ['practice', 'practice', plain, {}, 'rewind realAgain | realRun replay menu | '],
  ['a trial', 'trial', stage, {}, 'send edit | again replay menu | '],
])('the choices after %s', (_, kind, course, more, expected) => {
  const { main, second, small, occasional } = choicesAfter(
    { contest: { kind, course }, ...more },
    '2027-01-02',
  );
  expect([[main, second].filter(Boolean), small, occasional].map((row) => row.join(' ')).join(' | ')).toBe(
    expected,
  );
});
