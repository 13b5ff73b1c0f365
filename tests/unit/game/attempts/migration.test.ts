import fc from 'fast-check';
import { expect, test } from 'vitest';
import { createRandom } from '../../../../src/engine/random.ts';
import { freshContest } from '../../../../src/game/attempts/fresh.ts';
import { judge } from '../../../../src/game/flight/judge.ts';
import { migration } from '../../../../src/game/modes/migration.ts';
import { solveFromRest } from '../../../../src/game/pilots/solver.ts';
import { gateDistance } from '../../../../src/game/rules/gates.ts';
import { importRecords } from '../../../../src/game/save/importing.ts';
import { waitingMigration } from '../../../../src/game/save/migration-progress.ts';
import { EMPTY_SAVE } from '../../../../src/game/save/save.ts';
import {
  begin,
  changed,
  contestFor,
  courseNamed,
  flyAttempt,
  moment,
  storeOf,
} from '../../../support/runs.ts';
import { crash, leaveDoomed } from '../../../support/stages.ts';
import { TAB_STEPS, Tab } from '../../../support/tabs.ts';

const now = moment('2027-01-01');
const random = createRandom(1);
const open = (store, speed = 100) =>
  begin(
    freshContest(migration),
    Object.assign(store, { settings: { ...store.settings, speed } }),
    now,
    random,
  );

/** The game saves at each gate, so this needs no save of its own. */
function flyPast(attempt, gates) {
  const flaps = solveFromRest(attempt.flyer.run, gateDistance(gates + 1));
  return flyAttempt(attempt, flaps, { untilTick: gateDistance(gates - 1) });
}

test('it waits at its last gate with its lost birds, though its tab closed with no warning', () => {
  const store = storeOf();
  const left = flyPast(crash(open(store)), 3);
  const { course, flyer } = open(storeOf(store.save));
  expect([course.name, flyer.run]).toMatchObject([left.course.name, { score: 3, lost: 1, ending: 0 }]);
});

test('a link’s Migration neither ends it nor takes its place', () => {
  const store = storeOf();
  flyPast(open(store), 2);
  const waiting = waitingMigration(store.save);
  flyPast(begin(contestFor(courseNamed('linked', migration)), store), 4).finish(now);
  expect(waitingMigration(store.save)).toBe(waiting);
});

test('leaving sheds no crash that was bound to come, and the last bird’s ends it', () => {
  const store = storeOf();
  const lives = [0, 1, 2].map(() => {
    leaveDoomed(open(store));
    const { lost, ending } = open(store).flyer.run;
    return [lost, !!ending];
  });
  expect(lives).toEqual([
    [1, false],
    [2, false],
    [2, true],
  ]);
  expect([open(store).finish(now).crashes, waitingMigration(store.save)]).toEqual([3, undefined]);
});

test.each([
  ['in the air', (attempt) => flyPast(attempt, 3)],
  ['after a crash', (attempt) => crash(flyPast(attempt, 3))],
])('one that is left %s can be ended, with a result that its inputs bear out', (_, fly) => {
  const store = storeOf();
  fly(open(store));
  const result = open(store).finish(now);
  expect(result).toMatchObject({ ...judge(result.contest.course, result.inputs), score: 3, isRecord: true });
  expect([waitingMigration(store.save), store.save.recent['migration@100'].length]).toEqual([undefined, 1]);
  expect(open(store).course.name).not.toBe(result.contest.course.name);
});

test('one that goes on is marked with the slowest speed used', () => {
  const store = storeOf();
  flyPast(open(store, 70), 2);
  flyPast(open(store, 100), 4);
  expect(store.save.bests).toEqual({ 'migration@70': 4 });
});

test('an import brings one where none waits, never ends the one that does, and brings no lost bird back', () => {
  const [ours, theirs] = [storeOf(), storeOf()];
  const attempt = flyPast(open(ours), 2);
  const exported = ours.save;
  crash(attempt);
  flyAttempt(open(theirs), [0], { now: moment('2027-02-01'), untilTick: 9 });
  const waitingAfter = (save, imported) => waitingMigration(changed(save, importRecords(imported)));
  expect([
    waitingAfter(EMPTY_SAVE, ours.save),
    waitingAfter(ours.save, theirs.save),
    waitingAfter(ours.save, exported),
  ]).toEqual(Array(3).fill(waitingMigration(ours.save)));
});

test('through any mix of flights, crashes, speeds, two tabs and reloads, the count of lost birds never goes down', () => {
  const seen = new Set();
  fc.assert(
    fc.property(TAB_STEPS, (steps) => {
      const disk = { save: EMPTY_SAVE };
      const tabs = [0, 1].map(() => new Tab(disk, open, now));
      for (const [tab, [name, ...args]] of steps) {
        const before = disk.save.migrations.latest;
        tabs[tab][name](...args);
        const after = disk.save.migrations.latest;
        if (after === before || after.course !== before?.course) continue;
        expect(after.crashes).toBeGreaterThanOrEqual(before.crashes);
        expect(!!after.finishedAt).toBe(!!(before.finishedAt || after.finishedAt));
        if (!after.finishedAt)
          expect(open(storeOf(disk.save)).flyer.figures.crashes).toBeGreaterThanOrEqual(after.crashes);
        seen.add(after.finishedAt ? 'over' : after.crashes);
      }
    }),
    { numRuns: 25 },
  );
  expect([...seen]).toEqual(expect.arrayContaining([0, 1, 2, 'over']));
});

test('a flight that was left before its first gate can be ended when it is taken up', () => {
  const store = storeOf();
  flyAttempt(open(store), [0], { untilTick: 5 }).save(now);
  expect(open(store).finish(now)).toMatchObject({ score: 0, isOver: true });
});
