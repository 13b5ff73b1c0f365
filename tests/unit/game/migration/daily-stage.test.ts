import { expect, test } from 'vitest';
import { dateOfDay, dayOfDate } from '../../../../src/game/calendar/dates.ts';
import { newDaily } from '../../../../src/game/calendar/days.ts';
import { dailyParts } from '../../../../src/game/migration/daily-stage.ts';
import { JOIN } from '../../../../src/game/migration/stretch.ts';
import { solvePerfectly } from '../../../../src/game/pilots/solver.ts';
import { gateDistance } from '../../../../src/game/rules/gates.ts';
import { replay } from '../../../../src/game/rules/run.ts';
import { dailyTwist } from '../../../../src/game/stages/daily-twists.ts';
import { fightOf } from '../../../../src/game/stages/giants/fights.ts';
import { piecesOf, seedsIn } from '../../../../src/game/stages/pieces/index.ts';
import { surprisesOn } from '../../../support/fairness.ts';

/** From a Monday. Thirty weeks are one whole cycle of the stretches and the endings. */
const DATES = Array.from({ length: 7 * 32 }, (_, day) => dateOfDay(dayOfDate('2027-01-11') + day));
const DAYS = DATES.map((date) => newDaily(date));

const outlineOf = ({ gates, pieces }) =>
  `${gates.map(({ y, shape }) => y + (shape ?? ''))} ${pieces.flatMap(({ kind }) => (kind === 'seed' ? [] : kind))}`;

test('every day has twenty gates, few of them filling, and five seeds, in a name that a small QR code holds', () => {
  for (const { date, name, stage } of DAYS) {
    const seeds = seedsIn(stage.pieces).length;
    expect([stage.gates.length, dailyParts(date)[0].gates.length <= 4], date).toEqual([20, true]);
    expect([seeds, name.length <= 260], date).toEqual([5, true]);
  }
});

test('each stretch and ending follows a gate at the join’s height, as it did when it was proved', () => {
  const joins = DATES.flatMap((date) => dailyParts(date).slice(0, -1)).flatMap(({ gates }) =>
    gates.slice(-1),
  );
  expect(new Set(joins.map(({ y }) => y))).toEqual(new Set([JOIN.y]));
});

test('no stretch, ending or fight comes again within a fortnight', () => {
  const lastSeen = new Map();
  for (const [day, date] of [
    '2027-01-05',
    '2027-01-06',
    '2027-01-07',
    '2027-01-08',
    '2027-01-09',
    '2027-01-10',
    ...DATES,
  ].entries())
    for (const outline of dailyParts(date).slice(1).map(outlineOf)) {
      expect(day - (lastSeen.get(outline) ?? -Infinity), `${date} ${outline}`).toBeGreaterThan(14);
      lastSeen.set(outline, day);
    }
  expect(lastSeen.size).toBeGreaterThan(100);
});

test('Monday, Wednesday and Sunday have a form, and only Saturday a fight', () => {
  for (const [day, { date, stage }] of DAYS.entries()) {
    if ([0, 2, 6].includes(day % 7)) expect(stage.formStretches.length, date).toBeGreaterThan(0);
    expect(piecesOf(stage.pieces, 'fight').length, date).toBe(Number(day % 7 === 5));
  }
});

test('the gates grow narrower from Monday to Saturday, and are wide again on Sunday', () => {
  const widths = Array.from({ length: 7 }, (_, weekday) => {
    const openings = DAYS.filter((__, day) => day % 7 === weekday).flatMap(({ stage }) =>
      stage.gates.filter(({ shape }, gate) => shape !== 'sky' && stage.formTo(gate).name === 'bird'),
    );
    return openings.reduce((sum, { opening }) => sum + opening, 0) / openings.length;
  });
  expect(widths.slice(0, 6)).toEqual(widths.slice(0, 6).sort((a, b) => b - a));
  expect(widths[6]).toBeGreaterThan(widths[4]);
});

test.each(DAYS.slice(0, 7).map((course) => [dailyTwist(course.date), course]))(
  '%s is fair, and can be flown for every seed with no crash',
  (twist, course) => {
    const run = replay(course, solvePerfectly(course));
    expect([surprisesOn(course.stage), run.score]).toEqual([[], 20]);
    expect(fightOf(run, gateDistance(12))?.ending).toBe(twist === 'giant-day' ? 'knockedOut' : undefined);
  },
);
