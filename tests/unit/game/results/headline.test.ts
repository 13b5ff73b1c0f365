import { expect, test } from 'vitest';
import { hasFireworks, headlineOf } from '../../../../src/game/results/headline.ts';
import { CRASHED, FINISHED } from '../../../../src/game/rules/bird-state.ts';

const crash = (score, y = 200) => ({ course: {}, ending: CRASHED, score, y });

const headlineAfter = (run, bestBefore, isRecord, outflown) =>
  headlineOf({ run, bestBefore, isRecord, outflown });
const deservesFireworks = ({ ending, score }, isRecord) =>
  hasFireworks({ contest: {}, finished: ending === FINISHED, score, isRecord });

test.each([
  ['record', crash(44), 44, true],
  ['cleared', { ending: FINISHED, score: 30 }, 30, true],
  ['gold', crash(32), 44, false],
  ['close', crash(43), 44, false],
  ['close', crash(9), 44, false],
  ['platinum', crash(49), 80, false],
  ['tied', crash(2), 2, false],
  ['gates', crash(1), 2, false],
  ['ground', crash(0, 390), 0, false],
  ['pipe', crash(0), 0, false],
])('the headline is %s', (headline, run, best, isRecord) => {
  expect(headlineAfter(run, best, isRecord)).toBe(headline);
});

test('wind-ups outflown make the headline, unless a best or a medal does', () => {
  expect([
    headlineAfter(crash(3), 3, true, 19),
    headlineAfter(crash(19), 44, false, 27),
    headlineAfter(crash(3), 4, false, 19),
  ]).toEqual(['record', 'bronze', 'outflew']);
});

test('fireworks are for a finish, or a record with a medal', () => {
  expect([
    deservesFireworks({ ending: FINISHED, score: 30 }, false),
    deservesFireworks(crash(10), true),
    deservesFireworks(crash(2), true),
    deservesFireworks(crash(30), false),
  ]).toEqual([true, true, false, false]);
});
