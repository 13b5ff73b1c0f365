import fc from 'fast-check';
import { expect, test } from 'vitest';
import { fixedChallenge, todaysDaily } from '../../../../src/game/attempts/challenges.ts';
import { finishedDaily } from '../../../../src/game/attempts/daily.ts';
import { dayRecord } from '../../../../src/game/calendar/days.ts';
import { restartPoint } from '../../../../src/game/flight/restart.ts';
import { judge } from '../../../../src/game/flight/try-log.ts';
import { duelsOn } from '../../../../src/game/flock/duel.ts';
import { joinFlock } from '../../../../src/game/flock/flock.ts';
import { standings } from '../../../../src/game/flock/standings.ts';
import { unpackFlaps } from '../../../../src/game/link/flaps.ts';
import { daily } from '../../../../src/game/modes/daily.ts';
import { daily20 } from '../../../../src/game/modes/daily-20.ts';
import { solveFrom, solveFromRest, solvePerfectly } from '../../../../src/game/pilots/solver.ts';
import { resultOf } from '../../../../src/game/results/result.ts';
import { CRASHED } from '../../../../src/game/rules/bird-state.ts';
import { gateDistance } from '../../../../src/game/rules/gates.ts';
import { courseRecord } from '../../../../src/game/save/courses.ts';
import { dailyFinishes, dailyProgress } from '../../../../src/game/save/daily-progress.ts';
import { importRecords } from '../../../../src/game/save/importing.ts';
import { mergeIn } from '../../../../src/game/save/merge.ts';
import { mergeNote } from '../../../../src/game/save/notes.ts';
import { EMPTY_SAVE } from '../../../../src/game/save/save.ts';
import { piecesOf } from '../../../../src/game/stages/pieces/index.ts';
import { seedReach } from '../../../../src/game/stages/pieces/seed.ts';
import { changed, courseNamed, flyAttempt, moment, storeOf } from '../../../support/runs.ts';
import { crash, finish, flapsFrom, flyPast, friendAfter, INTO_FIRST_PIPE } from '../../../support/stages.ts';

const DATE = '2027-03-10';
const course = courseNamed(DATE, daily20);
const now = moment(DATE);
const challenge = fixedChallenge(course);
const progress = (save) => dailyProgress(save, course);
const open = (store, speed = 100) =>
  challenge(Object.assign(store, { settings: { ...store.settings, speed } }), now);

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
  expect([slower.flyer.crashes, slower.contest.speed]).toEqual([3, 90]);
  flyPast(slower, 5);
  const last = open(store, 100);
  expect([last.flyer.run.score, last.speed, last.contest.speed]).toEqual([5, 100, 90]);
  const result = resultOf(finish(last), now);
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
  expect([outcome.run.score, outcome.isRecord(), resultOf(outcome, now).daily.isCrowned]).toEqual([
    20,
    false,
    false,
  ]);
  expect(progress(store.save)).toMatchObject({ score: 19, crashes: 3 });
});

test('a crash that a second tab left just before cannot be dodged by finishing in the first', () => {
  const store = storeOf();
  const first = flyPast(open(store), 19);
  const second = open(store);
  const { tick } = second.flyer.run;
  flyAttempt(
    second,
    INTO_FIRST_PIPE.map((flap) => tick + flap / 2),
    { untilTick: tick + 100 },
  ).save(now);
  expect([open(store).flyer.crashes, progress(store.save).crashes, first.isStale]).toEqual([1, 0, true]);
  const outcome = flyAttempt(first, flapsFrom(restartPoint(course, 0))).finish(now);
  expect([outcome.isRecord(), progress(store.save).score]).toEqual([false, 19]);
});

test('every gate is saved as it is passed, and only the first finish adds to the counts', () => {
  const store = storeOf(changed(EMPTY_SAVE, joinFlock(course, [friendAfter(course, 2)], 1)));
  const attempt = open(store);
  flyAttempt(attempt, flapsFrom(attempt.flyer.run), { untilTick: gateDistance(2) + 9 });
  expect([progress(store.save).score, store.save.counts]).toEqual([3, { flaps: 12 }]);
  finish(open(store));
  const repeat = open(store);
  expect([repeat.contest.kind, repeat.isStale, finish(repeat).isRecord()]).toEqual(['repeat', false, false]);
  expect([store.save.counts.friendsBeaten, progress(store.save).clearedIn]).toEqual([1, 2]);
});

test('a crash that was saved is not called a charge on return', () => {
  const { flyer, contest } = open(storeOf(leftAt(2, 2)));
  expect([flyer.crashes, contest.resumed]).toEqual([2, { gate: 2, wasCharged: false }]);
});

test('of two states at one gate with as many crashes, a merge keeps the later', () => {
  const store = storeOf();
  flyAttempt(open(store), [0], { untilTick: 30 }).save(now);
  const earlier = store.save;
  flyAttempt(open(store), [0], { untilTick: 10 }).save(now);
  expect(progress(changed(earlier, mergeIn(store.save))).ticks).toBe(10);
});

test('a note brings its attempt, its finish and its tries', () => {
  const finished = finish(open(storeOf())).after();
  for (const save of [leftAt(3, 1), finished]) {
    const merged = changed(EMPTY_SAVE, mergeNote(save));
    expect({ ...progress(merged), revision: 0 }).toEqual({ ...progress(save), revision: 0 });
    expect(courseRecord(merged, course, 100).tries).toBeGreaterThan(0);
  }
});

test('leaving just before a certain crash is charged, and leaving in safety is not', () => {
  const resumedAfter = (untilTick) => {
    const store = storeOf();
    flyAttempt(open(store), INTO_FIRST_PIPE, { untilTick }).save(now);
    const { flyer, contest } = open(store);
    return [flyer.crashes, contest.resumed];
  };
  const { ticks } = judge(course, INTO_FIRST_PIPE);
  expect(resumedAfter(ticks - 7)).toEqual([1, { gate: 0, wasCharged: true }]);
  expect(resumedAfter(20)).toEqual([0, { gate: 0, wasCharged: false }]);
});

test.each([100, 90])(
  'of two attempts, the one that has come further is kept, with the other at speed %i',
  (speed) => {
    const [far, near] = [leftAt(19, 1), leftAt(0, 2, speed)];
    for (const save of [changed(far, importRecords(near)), changed(near, importRecords(far))])
      expect(progress(save)).toMatchObject({ score: 19, crashes: 1, speed: 100 });
  },
);

test('the first finish stands: after a clean second flight, with the clock set back, and in a merge', () => {
  const finishAt = (save, time, crashes, speed) =>
    finish(crash(open(storeOf(save), speed), crashes), moment(DATE, time));
  const [early, late] = [
    finishAt(EMPTY_SAVE, '08:00', 3).after(),
    finishAt(EMPTY_SAVE, '09:00', 0, 90).after(),
  ];
  const repeats = [finishAt(early, '09:00', 0), finishAt(early, '07:00', 0), finishAt(early, '09:00', 0, 90)];
  const saves = [
    ...repeats.map(({ after }) => after()),
    changed(early, mergeIn(late)),
    changed(late, mergeIn(early)),
    changed(early, mergeIn(leftAt(19, 0))),
  ];
  for (const save of saves) expect(dayRecord(save, DATE, 90)).toMatchObject({ crashes: 3, speed: 100 });
  const slowFirst = changed(late, mergeIn(finishAt(EMPTY_SAVE, '10:00', 2).after()));
  expect(progress(slowFirst).speed).toBe(90);
  for (const save of saves)
    expect([standings(save, course), dailyFinishes(save)]).toMatchObject([
      [{ crashes: 3 }],
      [{ crashes: 3 }],
    ]);
  expect(resultOf(repeats[0], now)).toMatchObject({
    isRecord: false,
    daily: { isCrowned: false, earlierCrashes: 3 },
  });
});

test('a finished Daily can be shown again, and an unfinished one cannot', () => {
  const outcome = finish(open(storeOf()));
  const { flight, verdict } = resultOf(outcome, now);
  const again = finishedDaily(storeOf(outcome.after()), course, challenge);
  expect(resultOf(again, now)).toMatchObject({
    flight,
    verdict,
    isRecord: false,
    contest: { isOtherDay: false },
    daily: { isCrowned: true },
  });
  expect(finishedDaily(storeOf(leftAt(3, 1)), course, challenge)).toBeUndefined();
});

test('more crashes than a friend’s finish end the dare', () => {
  const withFriend = (crashes) => changed(leftAt(0, crashes), joinFlock(course, [friendAfter(course, 2)], 1));
  expect([2, 3].map((crashes) => duelsOn(withFriend(crashes), course, 100)[0])).toMatchObject([
    { standing: 'unflown', isSettled: false },
    { standing: 'behind', isSettled: true },
  ]);
});

/** A tab whose writes, and whose news of the other tab, come only when the test says. */
class Tab {
  constructor(disk) {
    this.disk = disk;
    this.reload();
  }

  reload() {
    this.store = storeOf(this.disk.save);
    this.attempt = open(this.store);
    this.isWaiting = true;
  }

  sync() {
    const { store, disk } = this;
    disk.save = changed(disk.save, store.unwritten);
    store.markWritten(store.unwritten.length);
    store.rebase(disk.save);
    if (!this.attempt.hasStarted || this.attempt.isStale) this.reopen(this.attempt.speed);
  }

  reopen(speed) {
    this.attempt.save(now);
    this.attempt = open(this.store, speed);
    this.isWaiting = true;
  }

  close() {
    this.attempt.save(now);
    this.disk.save = changed(this.disk.save, mergeNote(this.store.unwrittenRecords));
    this.reload();
  }

  /** For so many ticks, on the solver's way or else with no more flaps. */
  fly(ticks, isSteady) {
    const { attempt } = this;
    const { run } = attempt.flyer;
    if (run.ending) return;
    const goal = Math.min(gateDistance(run.score + 7), gateDistance(19));
    const way =
      isSteady &&
      (this.isWaiting ? solveFromRest(run, goal, { budget: 500 }) : solveFrom(run, run.tick + 1, goal, 500));
    flyAttempt(attempt, way?.length ? way : [run.tick], { now, untilTick: run.tick + ticks }).save(now);
    this.isWaiting = attempt.flyer.run.ending === CRASHED;
    if (this.isWaiting) attempt.restart();
  }
}

test('through any mix of flights, crashes, speeds, two tabs and reloads, a Daily’s crashes never fall', () => {
  const action = fc.oneof(
    {
      weight: 5,
      arbitrary: fc.tuple(
        fc.constant('fly'),
        fc.constantFrom(30, 100, 400, 1000),
        fc.constantFrom(true, true, false),
      ),
    },
    { weight: 2, arbitrary: fc.constant(['sync']) },
    { weight: 1, arbitrary: fc.constant(['close']) },
    { weight: 1, arbitrary: fc.tuple(fc.constant('reopen'), fc.constantFrom(100, 90, 50)) },
  );
  const seen = new Set();
  fc.assert(
    fc.property(fc.array(fc.tuple(fc.nat(1), action), { minLength: 40, maxLength: 60 }), (steps) => {
      const disk = { save: EMPTY_SAVE };
      const tabs = [new Tab(disk), new Tab(disk)];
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
    { numRuns: 80 },
  );
  expect([...seen]).toEqual(expect.arrayContaining(['true true', 'false true', 'false false']));
});

test('a date is one attempt, on whichever kind of stage it began, and a new date has today’s kind', () => {
  const mixed = courseNamed(DATE, daily);
  const begun = storeOf(leftAt(2, 1));
  const kindsOf = (store) =>
    [todaysDaily, challenge, fixedChallenge(mixed)].map((each) => {
      const {
        kind,
        course: { mode },
      } = each(store, now).contest;
      return `${mode.id} ${kind}`;
    });
  expect(kindsOf(begun)).toEqual(['daily20 daily', 'daily20 daily', 'dailyMix repeat']);
  const store = storeOf();
  crash(todaysDaily(store, now), 1, now);
  expect(kindsOf(store)).toEqual(['dailyMix daily', 'daily20 repeat', 'dailyMix daily']);
  finish(challenge(store, now), now);
  expect([dailyFinishes(store.save), standings(store.save, course)]).toEqual([[], []]);
  expect(
    ['2027-01-03', '2027-01-04'].map((date) => todaysDaily(storeOf(), moment(date)).course.mode.id),
  ).toEqual(['daily20', 'dailyMix']);
});

test('seeds break a tie on crashes, through a note too, but not on the earlier kind of Daily', () => {
  const mixed = courseNamed(DATE, daily);
  const store = storeOf();
  flyAttempt(todaysDaily(store, now), solvePerfectly(mixed), { now }).finish(now);
  const save = changed(EMPTY_SAVE, ...mergeNote(store.save), joinFlock(mixed, [friendAfter(mixed, 0)], 1));
  const [{ standing, mine, friend }] = duelsOn(save, mixed, 100);
  expect([standing, mine.seeds, mine.crashes, friend.crashes]).toEqual(['ahead', 5, 0, 0]);
  expect(friendAfter(course, 0).seeds).toBeUndefined();
});

test('neither a second tab, a note nor an import swaps a Daily under way for one less far on, of the other kind', () => {
  const store = storeOf();
  const [early, other] = [todaysDaily(store, now), challenge(store, now)];
  crash(flyPast(early, 5, now), 2, now);
  finish(other, now);
  const oneFlap = leftAt(0, 1);
  for (const changes of [[], mergeNote(oneFlap), importRecords(oneFlap)])
    expect(dayRecord(changed(store.save, ...changes), DATE, 100)).toMatchObject({ score: 5, crashes: 2 });
});

test('leaving neither drops a seed that was taken nor gives another try at one that was missed', () => {
  const mixed = courseNamed(DATE, daily);
  for (const flaps of [solvePerfectly(mixed), flapsFrom(restartPoint(mixed, 0))]) {
    for (const [, past] of piecesOf(mixed.stage.pieces, 'seed').map(seedReach)) {
      const store = storeOf();
      const left = flyAttempt(todaysDaily(store, now), flaps, { now, untilTick: past + 4 });
      left.save(now);
      const { run, crashes } = todaysDaily(store, now).flyer;
      expect([run.tick >= past, run.seeds, crashes]).toEqual([true, left.flyer.run.seeds, 0]);
    }
  }
});
