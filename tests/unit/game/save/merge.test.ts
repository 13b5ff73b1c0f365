import fc from 'fast-check';
import { expect, test } from 'vitest';
import { freshContest } from '../../../../src/game/attempts/fresh.ts';
import { joinFlock, scoreBird, setRemoved } from '../../../../src/game/flock/flock.ts';
import { classic } from '../../../../src/game/modes/classic.ts';
import { rush } from '../../../../src/game/modes/rush.ts';
import { daily30 } from '../../../../src/game/retired-dailies/modes.ts';
import { mergeIn } from '../../../../src/game/save/merge.ts';
import { openSave } from '../../../../src/game/save/migrations.ts';
import { rowsOf } from '../../../../src/game/save/rows.ts';
import { chooseSettings, EMPTY_SAVE, settingsOf } from '../../../../src/game/save/save.ts';
import {
  afterRun,
  attemptAt,
  birdOn,
  changed,
  contestFor,
  courseNamed,
  moment,
} from '../../../support/runs.ts';

const course = courseNamed('2027-01-01', daily30);
const contests = [freshContest(classic), freshContest(rush), contestFor(course)];
/** Few values, so that ties are common. */
const few = fc.nat(2);
const bird = fc
  .tuple(
    few,
    fc.record({
      tag: few,
      look: few,
      namedAt: few,
      name: fc.constantFrom('Al', 'Bo', 'Sly Emu'),
      speed: fc.constantFrom(50, 100),
    }),
  )
  .map(([gates, more]) => scoreBird(course, birdOn(course, gates, more)));
const underway = fc.record(
  {
    ...{
      score: few,
      crashes: few,
      seeds: few,
      ticks: few,
      revision: few,
      finishedAt: fc.integer({ min: 1, max: 2 }),
    },
    ...{ flaps: fc.constant('AAA'), course: fc.constantFrom('a', 'b'), speed: fc.constantFrom(50, 100) },
  },
  {
    requiredKeys: ['score', 'crashes', 'ticks', 'revision', 'flaps', 'course', 'speed'],
    noNullPrototype: true,
  },
);
const step = fc.oneof(
  fc.tuple(underway, few).map(
    ([flight, at]) =>
      (save) =>
        changed(
          save,
          mergeIn({
            dailies: { day: { ...flight, gates: 20 } },
            migrations: { latest: { ...flight, at, bestBefore: 0 } },
            days: { day: { at, zone: 0 } },
          }),
        ),
  ),
  fc.tuple(fc.constantFrom(...contests), few, few).map(
    ([contest, gates, zone]) =>
      (save) =>
        afterRun(save, contest, gates, { now: { ...moment('2027-01-01'), zone } }),
  ),
  fc.tuple(few, few).map(
    ([look, at]) =>
      (save) =>
        changed(save, chooseSettings({ look }, at)),
  ),
  fc.tuple(bird, few).map(
    ([each, at]) =>
      (save) =>
        changed(save, joinFlock(course, [each], at)),
  ),
  fc.tuple(bird, fc.boolean(), few).map(
    ([each, out, at]) =>
      (save) =>
        changed(save, setRemoved(course, [each], out, at)),
  ),
);
const saves = fc
  .array(step, { maxLength: 10 })
  .map((steps) => steps.reduce((save, each) => each(save), EMPTY_SAVE));
const merged = (first, ...others) => changed(first, ...others.map(mergeIn));

test('saves merge to the same in any order or grouping, and merging again changes nothing', () => {
  fc.assert(
    fc.property(saves, saves, saves, (a, b, c) => {
      const all = merged(a, b, c);
      expect(merged(c, b, a)).toEqual(all);
      expect(merged(a, merged(c, b))).toEqual(all);
      expect(rowsOf(mergeIn(b)(all))).toEqual([]);
      expect(openSave({ version: 2, ...all })).toEqual(all);
    }),
    { numRuns: 300 },
  );
});

test('a merge lowers no record and drops no day', () => {
  fc.assert(
    fc.property(saves, saves, (ours, theirs) => {
      const both = merged(ours, theirs);
      for (const contest of contests) {
        const [best, ...apart] = [both, ours, theirs].map((save) => attemptAt(contest, { save }).best);
        expect(best).toBe(Math.max(...apart));
      }
      expect(Object.keys(both.days)).toEqual(Object.keys({ ...ours.days, ...theirs.days }));
    }),
  );
});

test('each setting keeps its latest choice, even after the clock goes back', () => {
  const ours = changed(EMPTY_SAVE, chooseSettings({ name: 'Zed', muted: true }, 500));
  const theirs = changed(ours, chooseSettings({ name: 'Bo' }, 1));
  expect(settingsOf(merged(ours, theirs))).toMatchObject({ name: 'Bo', muted: true });
  expect(settingsOf(merged(theirs, ours)).name).toBe('Bo');
});

test('a merge keeps the first try of a day, and a flock’s latest use', () => {
  const saveAt = (at) => ({
    ...EMPTY_SAVE,
    days: { day: { at, zone: 0 } },
    flocks: { flock: { at, birds: [] } },
  });
  for (const [ours, theirs] of [
    [1, 2],
    [2, 1],
  ]) {
    const { days, flocks } = mergeIn(saveAt(theirs))(saveAt(ours));
    expect([days.day?.at ?? ours, flocks.flock?.at ?? ours]).toEqual([1, 2]);
  }
});

test('a merge keeps the most seeds of flights that tie on crashes, and the most wind-ups outflown', () => {
  const saveWith = (more) => {
    const flight = { flaps: 'AAA', score: 20, crashes: 1, seeds: more, ticks: 9 - more };
    return {
      ...EMPTY_SAVE,
      outflown: { 'classic@100': more },
      courses: { day: { ...flight, tries: 1, clearedIn: 1 } },
      dailies: { day: { ...flight, course: 'a', speed: 100, gates: 20, revision: 1, finishedAt: more } },
      flocks: { day: { at: 1, birds: [{ ...flight, tag: 1, name: 'Al', namedAt: 0, look: 0, speed: 100 }] } },
    };
  };
  for (const { outflown, courses, dailies, flocks } of [
    merged(saveWith(2), saveWith(5)),
    merged(saveWith(5), saveWith(2)),
  ])
    expect([
      outflown['classic@100'],
      courses.day.seeds,
      dailies.day.seeds,
      flocks.day.birds[0].seeds,
    ]).toEqual([5, 5, 5, 5]);
});
