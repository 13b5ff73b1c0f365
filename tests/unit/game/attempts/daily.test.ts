import fc from 'fast-check';
import { expect, test } from 'vitest';
import { todaysDaily } from '../../../../src/game/attempts/choosing.ts';
import { finishedDaily } from '../../../../src/game/attempts/daily.ts';
import { dayRecord } from '../../../../src/game/calendar/days.ts';
import { judge } from '../../../../src/game/flight/judge.ts';
import { duelsOn } from '../../../../src/game/flock/duel.ts';
import { joinFlock } from '../../../../src/game/flock/flock.ts';
import { standings } from '../../../../src/game/flock/standings.ts';
import { unpackFlaps } from '../../../../src/game/link/flaps.ts';
import { solvePerfectly } from '../../../../src/game/pilots/solver.ts';
import { daily20 } from '../../../../src/game/retired-dailies/modes.ts';
import { gateDistance } from '../../../../src/game/rules/gates.ts';
import { restartPoint } from '../../../../src/game/rules/restart-point.ts';
import { attemptOn, dailyFinishes } from '../../../../src/game/save/daily-progress.ts';
import { importRecords } from '../../../../src/game/save/importing.ts';
import { mergeIn } from '../../../../src/game/save/merge.ts';
import { mergeNote } from '../../../../src/game/save/notes.ts';
import { EMPTY_SAVE } from '../../../../src/game/save/save.ts';
import { piecesOf } from '../../../../src/game/stages/pieces/index.ts';
import { seedReach } from '../../../../src/game/stages/pieces/seed.ts';
import {
  begin,
  changed,
  contestFor,
  courseNamed,
  dailyAt,
  flyAttempt,
  moment,
  storeOf,
} from '../../../support/runs.ts';
import {
  crash,
  finish,
  flapsFrom,
  flyPast,
  friendAfter,
  INTO_FIRST_PIPE,
  leaveDoomed,
} from '../../../support/stages.ts';
import { TAB_STEPS, Tab } from '../../../support/tabs.ts';

const DATE = '2027-03-10';
const course = dailyAt(DATE);
const now = moment(DATE);
const contest = contestFor(course);
const progress = (save) => attemptOn(save, course);
const open = (store, speed = 100) =>
  begin(contest, Object.assign(store, { settings: { ...store.settings, speed } }), now);

/** The save after flying to a gate and crashing there so many times. */
function leftAt(gates, crashes, speed = 100) {
  const store = storeOf();
  if (gates) flyPast(open(store, speed), gates);
  crash(open(store, speed), crashes);
  return store.save;
}

test('it goes on at any speed, and is marked with the slowest used', () => {
  const store = storeOf(leftAt(0, 3));
  const slower = open(store, 90);
  expect(slower.flyer.figures.crashes).toBe(3);
  flyPast(slower, 5);
  const last = open(store, 100);
  expect([last.flyer.run.score, last.speed]).toEqual([5, 100]);
  const result = finish(last);
  expect(result.speed).toBe(90);
  expect(progress(store.save)).toMatchObject({ speed: 90, score: 20, crashes: 3 });
  expect([result.isRecord, result.daily.isCrowned, result.daily.earlierCrashes]).toEqual([
    true,
    false,
    undefined,
  ]);
});

test('opening it at a slower speed, and not flying, leaves no mark', () => {
  const store = storeOf(leftAt(2, 1));
  open(store, 50).save(now);
  expect(progress(store.save).speed).toBe(100);
});

test('a flight that another tab has overtaken is stale, and its finish earns no crown', () => {
  const store = storeOf();
  const first = flyPast(open(store), 19);
  expect(first.isStale).toBe(false);
  crash(open(store), 3);
  expect(first.isStale).toBe(true);
  const outcome = flyAttempt(first, flapsFrom(restartPoint(course, 0))).finish(now);
  expect([outcome.run.score, outcome.isRecord, outcome.daily.isCrowned]).toEqual([20, false, false]);
  expect(progress(store.save)).toMatchObject({ score: 19, crashes: 3 });
});

test('a crash that a second tab left just before cannot be dodged by finishing in the first', () => {
  const store = storeOf();
  const first = flyPast(open(store), 19);
  leaveDoomed(open(store), now);
  expect([open(store).flyer.figures.crashes, progress(store.save).crashes, first.isStale]).toEqual([
    1,
    0,
    true,
  ]);
  const outcome = flyAttempt(first, flapsFrom(restartPoint(course, 0))).finish(now);
  expect([outcome.isRecord, progress(store.save).score]).toEqual([false, 19]);
});

test('every gate is saved as it is passed, and only the first finish beats a friend', () => {
  const store = storeOf(changed(EMPTY_SAVE, joinFlock(course, [friendAfter(course, 2)], 1)));
  const attempt = open(store);
  flyAttempt(attempt, flapsFrom(attempt.flyer.run), { untilTick: gateDistance(2) + 9 });
  expect([progress(store.save).score, store.save.counts.flaps]).toEqual([3, attempt.flyer.inputs.length]);
  finish(open(store));
  const repeat = open(store);
  expect([repeat.contest.kind, repeat.isStale, finish(repeat).isRecord]).toEqual(['repeat', false, false]);
  expect(store.save.counts.friendsBeaten).toBe(1);
});

test('a crash that was saved is not called a charge on return', () => {
  const { flyer, contest } = open(storeOf(leftAt(2, 2)));
  expect([flyer.figures.crashes, contest.stored.crashes, flyer.run.score]).toEqual([2, 2, 2]);
});

test('of two states at one gate with as many crashes, a merge keeps the later', () => {
  const store = storeOf();
  flyAttempt(open(store), [0], { untilTick: 30 }).save(now);
  const earlier = store.save;
  flyAttempt(open(store), [0], { untilTick: 10 }).save(now);
  expect(progress(changed(earlier, mergeIn(store.save))).ticks).toBe(10);
});

test('a note brings its attempt and its finish', () => {
  const finished = finish(open(storeOf())).save;
  for (const save of [leftAt(3, 1), finished]) {
    const merged = changed(EMPTY_SAVE, mergeNote(save));
    expect({ ...progress(merged), revision: 0 }).toEqual({ ...progress(save), revision: 0 });
  }
});

test('leaving just before a certain crash is charged, and leaving in safety is not', () => {
  const resumedAfter = (untilTick) => {
    const store = storeOf();
    flyAttempt(open(store), INTO_FIRST_PIPE, { untilTick }).save(now);
    const { flyer, contest } = open(store);
    return [flyer.figures.crashes, contest.stored.crashes];
  };
  const { ticks } = judge(course, INTO_FIRST_PIPE);
  expect(resumedAfter(ticks - 7)).toEqual([1, 0]);
  expect(resumedAfter(20)).toEqual([0, 0]);
});

test.each([100, 90])(
  'of two attempts, the one that has come further is kept, with the other at speed %i',
  (speed) => {
    const [far, near] = [leftAt(19, 1), leftAt(0, 2, speed)];
    for (const save of [changed(far, importRecords(near)), changed(near, importRecords(far))])
      expect(progress(save)).toMatchObject({ score: 19, crashes: 1, speed: 100 });
  },
);

const finishAt = (save, time, crashes, speed) =>
  finish(crash(open(storeOf(save), speed), crashes), moment(DATE, time));

test('the first finish stands after a clean second flight, at any speed, with the clock set back, or in another tab', () => {
  const first = finishAt(EMPTY_SAVE, '08:00', 3).save;
  const repeats = [finishAt(first, '09:00', 0), finishAt(first, '07:00', 0), finishAt(first, '09:00', 0, 90)];
  const saves = [
    ...repeats.map(({ save }) => save),
    changed(first, mergeNote(finishAt(EMPTY_SAVE, '09:00', 0).save)),
    changed(first, importRecords(leftAt(19, 0))),
  ];
  for (const save of saves)
    expect([dayRecord(save, DATE), standings(save, course), dailyFinishes(save)]).toMatchObject([
      { crashes: 3, speed: 100 },
      [{ crashes: 3 }],
      [{ crashes: 3 }],
    ]);
  expect(repeats[0]).toMatchObject({ isRecord: false, daily: { isCrowned: false, earlierCrashes: 3 } });
});

test.each([100, 90])(
  'of two devices’ first finishes, an import keeps the better, flown at speed %i',
  (speed) => {
    const [early, crowned] = [
      finishAt(EMPTY_SAVE, '08:00', 3).save,
      finishAt(EMPTY_SAVE, '09:00', 0, speed).save,
    ];
    for (const save of [changed(early, importRecords(crowned)), changed(crowned, importRecords(early))])
      expect(dayRecord(save, DATE)).toMatchObject({ crashes: 0, speed });
  },
);

test('grazes count once on a Daily that is left, taken up or flown again', () => {
  const store = storeOf();
  const graze = (attempt) => {
    attempt.flyer.run.grazes += 2;
    const { tick } = attempt.flyer.run;
    flyAttempt(attempt, [tick], { untilTick: tick + 9 }).save(now);
    attempt.save(now);
    return store.save.counts.grazes;
  };
  expect([graze(open(store)), graze(open(store))]).toEqual([2, 4]);
  const { grazes } = finish(open(store)).save.counts;
  expect(graze(open(store))).toBe(grazes + 2);
});

test('any try on the day keeps the streak, a later one does not, and a day tells its own streak', () => {
  const daysAfter = (when) =>
    Object.keys(crash(begin(contest, storeOf(), when), 1, when).finish(when).save.days);
  expect([moment(DATE, '23:59', -8), moment('2027-03-11', '00:01', 13)].map(daysAfter)).toEqual([[DATE], []]);
  const days = Object.fromEntries(
    ['2027-03-09', '2027-03-11', '2027-03-12'].map((date) => [date, moment(date)]),
  );
  const { save } = finish(open(storeOf({ ...EMPTY_SAVE, days })), now);
  expect(finishedDaily(save, course).daily.streak).toBe(2);
});

test('today’s Daily follows the date until it is begun, and flying it again does not', () => {
  const tomorrow = moment('2027-03-11');
  const chosen = todaysDaily(EMPTY_SAVE, now);
  const dates = [chosen, begin(chosen, storeOf(), now).contest].map(
    (each) => begin(each, storeOf(), tomorrow).course.date,
  );
  expect(dates).toEqual(['2027-03-11', DATE]);
});

test('a finished Daily can be shown again, and an unfinished one cannot', () => {
  const outcome = finish(open(storeOf()));
  const { inputs, crashGates, seeds } = outcome;
  const again = finishedDaily(outcome.save, course);
  expect(again).toMatchObject({
    inputs,
    crashGates,
    seeds,
    isRecord: false,
    daily: { isCrowned: true },
  });
  expect(finishedDaily(leftAt(3, 1), course)).toBeUndefined();
});

test('more crashes than a friend’s finish end the dare', () => {
  const withFriend = (crashes) => changed(leftAt(0, crashes), joinFlock(course, [friendAfter(course, 2)], 1));
  expect([2, 3].map((crashes) => duelsOn(withFriend(crashes), course, 100)[0])).toMatchObject([
    { standing: 'unflown', isSettled: false },
    { standing: 'behind', isSettled: true },
  ]);
});

test('through any mix of flights, crashes, speeds, two tabs and reloads, a Daily’s crashes never fall', () => {
  const seen = new Set();
  fc.assert(
    fc.property(TAB_STEPS, (steps) => {
      const disk = { save: EMPTY_SAVE };
      const tabs = [0, 1].map(() => new Tab(disk, open, now));
      for (const [tab, [name, ...args]] of steps) {
        const before = progress(disk.save);
        tabs[tab][name](...args);
        const after = progress(disk.save);
        if (!before) continue;
        expect(after.crashes).toBeGreaterThanOrEqual(before.crashes);
        expect(after.score).toBeGreaterThanOrEqual(before.score);
        expect(after.speed).toBeLessThanOrEqual(before.speed);
        if (before.finishedAt) expect(after).toMatchObject({ flaps: before.flaps, speed: before.speed });
        else if (after.finishedAt)
          expect(judge(course, unpackFlaps(after.flaps))).toMatchObject({
            finished: true,
            crashes: after.crashes,
          });
        seen.add(`${!!after.finishedAt} ${after.crashes > 0}`);
      }
    }),
    { numRuns: 40 },
  );
  expect([...seen]).toEqual(expect.arrayContaining(['true true', 'false true', 'false false']));
});

test('seeds break a tie on crashes, through a note too, but not on the earlier kind of Daily', () => {
  const store = storeOf();
  flyAttempt(open(store), solvePerfectly(course), { now }).finish(now);
  const save = changed(EMPTY_SAVE, ...mergeNote(store.save), joinFlock(course, [friendAfter(course, 0)], 1));
  const [{ standing, mine, friend }] = duelsOn(save, course, 100);
  expect([standing, mine.seeds, mine.crashes, friend.crashes]).toEqual(['ahead', 5, 0, 0]);
  expect(friendAfter(courseNamed(DATE, daily20), 0).seeds).toBeUndefined();
});

test('leaving neither drops a seed that was taken nor gives another try at one that was missed', () => {
  for (const flaps of [solvePerfectly(course), flapsFrom(restartPoint(course, 0))]) {
    for (const [, past] of piecesOf(course.stage.pieces, 'seed').map(seedReach)) {
      const store = storeOf();
      const left = flyAttempt(open(store), flaps, { now, untilTick: past + 4 });
      left.save(now);
      const {
        run,
        figures: { crashes },
      } = open(store).flyer;
      expect([run.tick >= past, run.seeds, crashes]).toEqual([true, left.flyer.run.seeds, 0]);
    }
  }
});
