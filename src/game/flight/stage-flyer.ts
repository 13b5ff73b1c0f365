import { completed } from '../../engine/slices.ts';
import type { Events } from '../rules/bird-state.ts';
import { CRASHED } from '../rules/bird-state.ts';
import type { Course } from '../rules/course.ts';
import { gateDistance } from '../rules/gates.ts';
import { canRestart, type Run, step } from '../rules/run.ts';
import { piecesOf } from '../stages/pieces/index.ts';
import { seedReach } from '../stages/pieces/seed.ts';
import { Flyer, type Take } from './flyer.ts';
import { canBeSaved, hasWayOn } from './restart.ts';
import { TryLog, type Verdict } from './try-log.ts';

/**
 * A bird on a course with restarts. Given inputs, it is a ghost that flies the path that got through; given none, it is a
 * player. Like any flyer's, its `run` and `flaps` go by the world's ticks.
 */
export class StageFlyer extends Flyer {
  /** The try before the latest restart, as it ended. */
  lastCrash?: StageFlyer;
  #log: TryLog;

  constructor(course: Course, inputs: readonly number[] = [], log: TryLog = new TryLog(course)) {
    course.terrain?.sectionAt(0).layout.prepare();

    if (inputs.length) completed(log.follow(inputs));
    super(course, log.flaps);
    this.#log = log;
    this.seek(0);
  }

  /** A player who left when `inputs` and `verdict.ticks` stood so, now waiting at the last gate passed. */
  static resume(course: Course, inputs: readonly number[], ticks: number): StageFlyer {
    const flyer = new StageFlyer(course);
    flyer.seek(completed(flyer.#log.follow(inputs, ticks)).tick);
    // Leaving does not dodge a crash that was bound to come.
    if (!flyer.run.ending && !canBeSaved(flyer.run)) flyer.seek(Infinity);
    if (!flyer.run.ending) flyer.#waitOnOwnPath();
    if (flyer.run.ending === CRASHED) flyer.waitAtLastGate();
    return flyer;
  }

  override get inputs(): number[] {
    return this.#log.inputs;
  }

  /** How a player's flight stands now. For a ghost's, `judge` its inputs. */
  get verdict(): Verdict {
    return this.#log.verdict(this.run);
  }

  get crashes(): number {
    return this.verdict.crashes;
  }

  /** The tick at which the latest try sets off. */
  get takeOff(): number {
    return this.#log.takeOff;
  }

  override waitAtLastGate(): number {
    if (canRestart(this.run)) {
      this.lastCrash = this.copy();
      this.lastCrash.seek(this.run.tick);
      this.#log.restartAfter(this.run);
      this.seek(this.takeOff);
    }
    return this.run.tick;
  }

  override copy(): StageFlyer {
    return new StageFlyer(this.run.course, [], this.#log.copy());
  }

  override takes(): Take[] {
    const { course, tick } = this.run;
    // Inputs that stop short of a restart end in its crash.
    const crashes = this.#log.earlierTries.map(({ from, to, inputs }) => ({
      from,
      to,
      flyer: () => new StageFlyer(course, this.inputs.slice(0, inputs)),
    }));
    return [...crashes, { from: this.takeOff, to: tick, flyer: () => this.copy() }];
  }

  override runAt(tick: number): Run {
    return this.#log.runAt(tick);
  }

  override step(): Events {
    // Inputs cannot describe a try that begins without a flap.
    if (this.run.tick === this.takeOff) this.flapAt(this.takeOff);
    const events = super.step();
    this.#log.remember(this.run);
    if (!this.run.ending && this.#log.setsOffAt(this.run.tick)) this.seek(this.run.tick);
    return events;
  }

  /**
   * Only a crash can move a bird back in its inputs, and leaving is not one. So the flight is cut at its last gate,
   * and glides on to the first moment at which a flap is safe. No seed that it has come to is flown again.
   */
  #waitOnOwnPath(): void {
    const { score, tick, course } = this.run;
    const seeds = piecesOf(course.stage?.pieces ?? [], 'seed')
      .map(seedReach)
      .filter(([from]) => from < tick);
    const run = this.runAt(
      Math.max(score ? gateDistance(score - 1) : 0, ...seeds.map(([, to]) => Math.min(to, tick))),
    );
    this.#log.forgetFlapsFrom(run.tick);
    while (run.tick > this.takeOff && !run.ending && !hasWayOn(run)) step(run, false);
    this.seek(run.tick);
  }
}
