import { expect, test } from 'vitest';
import { birdFrames } from '../../../../scripts/assets/bird.ts';
import { BIRDS, featsOf, isUnlocked, nearestEgg, progressOf } from '../../../../src/game/progress/birds.ts';
import { BIRD_RADIUS } from '../../../../src/game/rules/constants.ts';
import { EMPTY_SAVE } from '../../../../src/game/save/save.ts';
import { moment } from '../../../support/runs.ts';

const unlocked = (save) =>
  BIRDS.filter((bird) => isUnlocked(bird, featsOf({ ...EMPTY_SAVE, ...save }, moment('2030-01-01')))).map(
    ({ id }) => id,
  );

test('medals, streaks, grazes and a beaten friend each unlock a bird', () => {
  const days = Object.fromEntries(
    ['2027-01-01', '2027-01-02', '2027-01-03'].map((date) => [date, moment(date)]),
  );
  expect(unlocked({})).toEqual(['pip']);
  expect(unlocked({ bests: { 'rush@50': 20 } })).toEqual(['pip', 'ruby', 'jazz']);
  expect(unlocked({ days, counts: { grazes: 25, friendsBeaten: 1 } })).toEqual([
    'pip',
    'hoot',
    'waddles',
    'mango',
  ]);
});

test.each(BIRDS.map(({ id }, look) => [id, look]))(
  'the hit shape lies inside %s as drawn',
  async (name, look) => {
    const { art } = await import(`../../../../scripts/assets/birds/${look}-${name}.ts`);
    for (const frame of birdFrames(art)) {
      for (let turn = 0; turn < 7; turn += 0.02) {
        for (const reach of [0.3, 0.6, 1].map((share) => (share * BIRD_RADIUS) / 2)) {
          const [x, y] = [
            frame.width / 2 + Math.cos(turn) * reach,
            frame.height / 2 + Math.sin(turn) * reach,
          ];
          expect(frame.at(Math.floor(x), Math.floor(y))).toBeDefined();
        }
      }
    }
  },
);

test('the nearest egg is the one whose goal is furthest along', () => {
  const nearest = (score) =>
    nearestEgg({ ...EMPTY_SAVE, bests: { x: score }, counts: { grazes: 20 } }, moment('2027-01-01')).id;
  expect([9, 10].map(nearest)).toEqual(['ruby', 'waddles']);
});

test('a streak that has broken is no longer progress towards its bird', () => {
  const days = Object.fromEntries(['2027-01-01', '2027-01-02'].map((date) => [date, moment(date)]));
  const save = { ...EMPTY_SAVE, days };
  const on = (date) => [progressOf(save, moment(date)).streak, nearestEgg(save, moment(date)).id];
  expect(['2027-01-03', '2027-01-04'].map(on)).toEqual([
    [2, 'hoot'],
    [0, 'peep'],
  ]);
});
