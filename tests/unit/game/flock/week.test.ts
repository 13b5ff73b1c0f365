import { expect, test } from 'vitest';
import { joinFlock } from '../../../../src/game/flock/flock.ts';
import { weekTable } from '../../../../src/game/flock/week.ts';
import { changed, moment } from '../../../support/runs.ts';
import { playerAfter } from '../../../support/week.ts';

const [SUNDAY, MONDAY, TUESDAY] = ['2027-01-10', '2027-01-11', '2027-01-12'];
const ana = playerAfter(1, 'Ana', { [SUNDAY]: 0, [MONDAY]: 1 });
const ben = playerAfter(2, 'Ben', { [MONDAY]: 0, [TUESDAY]: 0 });
const holding = ({ save }, sent) =>
  changed(save, ...sent.map(({ course, bird }) => joinFlock(course, [bird], 1)));
const table = (save, date) => weekTable(save, moment(date)).map(({ bird, score }) => `${bird.name} ${score}`);

test('a finish is a point and so is each friend beaten, from Monday on, on both sides alike', () => {
  for (const save of [holding(ana, ben.sent), holding(ben, ana.sent)])
    expect(table(save, TUESDAY)).toEqual(['Ben 3', 'Ana 1']);
});

test('there is no table until a friend has finished a Daily of this week', () => {
  expect([table(ana.save, TUESDAY), table(holding(ana, ben.sent), '2027-01-18')]).toEqual([[], []]);
});

test('a friend with two birds on one day counts once', () => {
  const [{ course, bird }] = ben.sent;
  const save = holding(ana, [
    { course, bird },
    { course, bird: { ...bird, speed: 70 } },
  ]);
  expect(table(save, MONDAY)).toEqual(['Ben 2', 'Ana 1']);
});
