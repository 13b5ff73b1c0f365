import fc from 'fast-check';
import { solveFrom, solveFromRest } from '../../src/game/pilots/solver.ts';
import { gateDistance } from '../../src/game/rules/gates.ts';
import { canRestart } from '../../src/game/rules/run.ts';
import { mergeNote } from '../../src/game/save/notes.ts';
import { changed, flyAttempt, storeOf } from './runs.ts';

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

/** Each is which of two tabs acts, and the name and arguments of its method. */
export const TAB_STEPS = fc.array(fc.tuple(fc.nat(1), action), { minLength: 40, maxLength: 60 });

/** A tab whose writes, and whose news of the other tab, come only when the test says. `open` begins its attempt. */
export class Tab {
  constructor(disk, open, now) {
    Object.assign(this, { disk, open, now });
    this.reload();
  }

  reload() {
    this.store = storeOf(this.disk.save);
    this.attempt = undefined;
    this.reopen(100);
  }

  sync() {
    const { store, disk } = this;
    disk.save = changed(disk.save, store.unwritten);
    store.markWritten(store.unwritten.length);
    store.rebase(disk.save);
    if (!this.attempt.hasStarted || this.attempt.isStale) this.reopen(this.attempt.speed);
  }

  reopen(speed) {
    this.attempt?.save(this.now);
    this.attempt = this.open(this.store, speed);
    this.isWaiting = true;
    if (this.attempt.flyer.run.ending) this.attempt.finish(this.now);
  }

  close() {
    this.attempt.save(this.now);
    this.disk.save = changed(this.disk.save, mergeNote(this.store.unwrittenRecords));
    this.reload();
  }

  /** For so many ticks, on the solver's way or else with no more flaps. */
  fly(ticks, isSteady) {
    const { attempt, now } = this;
    const { run } = attempt.flyer;
    if (run.ending) return;
    const goal = gateDistance(Math.min(run.score + 7, run.course.gates - 1));
    const way =
      isSteady &&
      (this.isWaiting ? solveFromRest(run, goal, { budget: 500 }) : solveFrom(run, run.tick + 1, goal, 500));
    flyAttempt(attempt, way?.length ? way : [run.tick], { now, untilTick: run.tick + ticks }).save(now);
    this.isWaiting = canRestart(attempt.flyer.run);
    if (this.isWaiting) attempt.restart();
    else if (attempt.flyer.run.ending) attempt.finish(now);
  }
}
