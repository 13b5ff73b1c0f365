import { expect, test } from 'vitest';
import { contestOn } from '../../../../src/game/attempts/choosing.ts';
import { asOwnDaily, dailyOn, dayRecord } from '../../../../src/game/calendar/days.ts';
import { streaks } from '../../../../src/game/calendar/streak.ts';
import { joinFlock } from '../../../../src/game/flock/flock.ts';
import { standings } from '../../../../src/game/flock/standings.ts';
import { readLink, writeLink } from '../../../../src/game/link/link.ts';
import { daily, dailyName } from '../../../../src/game/modes/daily.ts';
import { daily20, daily30, dailyMix } from '../../../../src/game/retired-dailies/modes.ts';
import { createCourse } from '../../../../src/game/rules/course.ts';
import { importRecords } from '../../../../src/game/save/importing.ts';
import { mergeNote } from '../../../../src/game/save/notes.ts';
import { EMPTY_SAVE } from '../../../../src/game/save/save.ts';
import {
  afterRun,
  begin,
  birdOn,
  changed,
  contestFor,
  courseNamed,
  dailyAt,
  moment,
  storeOf,
} from '../../../support/runs.ts';
import { courseWith, crash, finish, flyPast, friendAfter } from '../../../support/stages.ts';

const DATE = '2027-02-03';
const now = moment(DATE);
const course = dailyAt(DATE);
const retuned = courseNamed(dailyName(DATE, courseWith('').stage), daily);
const VERSIONS = { retuned, daily20: courseNamed(DATE, daily20), daily30: courseNamed(DATE, daily30) };

function tried(save, when = now, on = course) {
  const store = storeOf(save);
  crash(begin(contestFor(on), store, when), 1, when);
  return store.save;
}

/** As a release whose Daily for the date was another would have left it. */
const begunOnRetuned = () => ({
  ...EMPTY_SAVE,
  dailies: { [DATE]: { ...tried(EMPTY_SAVE).dailies[DATE], course: `dailyStage:${retuned.name}`, gates: 4 } },
});

test('each date has the kind of Daily of its time', () => {
  const dates = ['2026-12-31', '2027-01-01', '2027-01-03', '2027-01-04'];
  expect(dates.map((date) => dailyAt(date).mode.id)).toEqual(['daily', 'daily20', 'daily20', 'dailyStage']);
});

test('a link carries its date and its stage', () => {
  const { date, stage } = readLink(writeLink({ course: retuned, birds: [birdOn(retuned, 1)] })).course;
  expect([date, stage.gates]).toEqual([DATE, courseWith('').stage.gates]);
  for (const name of [DATE, `2027-02-30${retuned.name.slice(10)}`, `${retuned.name}.Title`])
    expect(() => createCourse(daily, name)).toThrow('not-a-stage');
});

test.each(Object.entries(VERSIONS))(
  '%s is another version: it ranks, and takes neither the attempt nor the streak',
  (_, version) => {
    for (const before of [EMPTY_SAVE, tried(EMPTY_SAVE)]) {
      const save = afterRun(before, contestFor(version), version.gates, { now });
      expect([contestOn(save, version).isOtherVersion, standings(save, version).length]).toEqual([true, 1]);
      expect([save.days, dayRecord(save, DATE), dailyOn(save, DATE).name]).toEqual([
        before.days,
        dayRecord(before, DATE),
        course.name,
      ]);
    }
  },
);

test('a day that is begun keeps its course, whatever the game would now make for it', () => {
  const save = begunOnRetuned();
  expect([
    dailyOn(save, DATE).name,
    contestOn(save, retuned).kind,
    contestOn(save, course).isOtherVersion,
  ]).toEqual([retuned.name, 'daily', true]);
});

test('neither a second tab nor its note replaces an attempt with a finish on another course', () => {
  const store = storeOf();
  const other = flyPast(begin(contestFor(course), store, now), 3, now);
  store.unwritten.length = 0;
  store.rebase(begunOnRetuned());
  const note = finish(begin(contestFor(course), storeOf(), now), now).save;
  for (const save of [finish(other, now).save, changed(begunOnRetuned(), mergeNote(note))])
    expect(save.dailies).toEqual(begunOnRetuned().dailies);
});

test('a link that names the same stage in the earlier way is on my own Daily, in both directions', () => {
  const [named, own] = [courseNamed('2027-01-04', dailyMix), dailyAt('2027-01-04')];
  const awaited = changed(EMPTY_SAVE, joinFlock(named, [friendAfter(named, 1)], 1));
  expect(
    [asOwnDaily(EMPTY_SAVE, named), asOwnDaily(awaited, own), asOwnDaily(EMPTY_SAVE, retuned)].map(
      ({ name }) => name,
    ),
  ).toEqual([own.name, named.name, retuned.name]);
});

test('a day that an earlier release flew at 30 gates keeps them, and its clear outlasts a try at a stage', () => {
  const record = { flaps: 'AAA', score: 30, ticks: 1, tries: 2, clearedIn: 2 };
  const old = { ...EMPTY_SAVE, courses: { [`daily@70:${DATE}`]: record } };
  for (const save of [old, changed(old, importRecords(tried(EMPTY_SAVE)))])
    expect([dailyOn(save, DATE).mode.id, dayRecord(save, DATE)]).toMatchObject([
      'daily',
      { score: 30, gates: 30, speed: 70 },
    ]);
});

test('a day that has begun further east counts for the streak, and a later one does not', () => {
  const flownOn = (date) => tried(EMPTY_SAVE, moment(date, '20:00', -5)).days;
  expect(streaks(flownOn('2027-02-02'), moment('2027-02-04', '20:00', -5)).current).toBe(1);
  expect(flownOn('2027-02-01')).toEqual({});
});
