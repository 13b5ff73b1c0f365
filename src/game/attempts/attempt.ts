import type { Moment } from '../calendar/dates.ts';
import type { Flyer } from '../flight/flyer.ts';
import { Race } from '../flight/race.ts';
import { type Events, SCORED } from '../rules/bird-state.ts';
import type { Course } from '../rules/course.ts';
import { copyRun } from '../rules/run.ts';
import { addToCount, type Change, type Count, modeKey, onlyIf, timestampAfter } from '../save/save.ts';
import type { SaveStore } from '../save/save-store.ts';
import type { Save } from '../save/schema.ts';
import type { Contest, Entry, Flown, Happening, Result } from './contest.ts';
import type { Counts, Terms } from './terms.ts';

/** One go at a contest, from the first flap to the result. It makes every change that the flight brings to the save. */
export class Attempt {
  readonly contest: Contest;
  readonly course: Course;
  readonly race: Race;
  readonly flyer: Flyer;
  readonly log: Happening[] = [];
  /** The speed at which it is flown, in percent. */
  speed: number;
  #terms: Terms;
  #store: SaveStore;
  #began?: Moment;
  #before: () => Save;
  #lastSaved?: Flown;
  #counted: Counts;
  #isOver = false;

  constructor(contest: Contest, terms: Terms, store: SaveStore) {
    this.contest = contest;
    this.course = contest.course;
    this.#terms = terms;
    this.#store = store;
    this.#before = () => store.save;
    this.speed = contest.speed ?? store.settings.speed;
    const racers = terms.lineUp(this.#entry, store.save);
    this.flyer = racers[0].flyer;
    this.race = new Race(contest.course, racers);
    this.race.seek(this.flyer.run.tick);
    // A flight that goes on has been counted as far as here.
    this.#counted = { flaps: this.flyer.inputs.length, grazes: this.flyer.run.grazes };
  }

  get hasStarted(): boolean {
    return !!this.#began;
  }

  get best(): number {
    return this.#terms.best(this.#entry, this.#store.save);
  }

  /** Whether another tab has taken the same flight further, so that this copy must not go on. */
  get isStale(): boolean {
    return this.#terms.isHeld?.(this.contest, this.#lastSaved)(this.#store.save) === false;
  }

  /** A flight that has been slower stays marked so. */
  get #entry(): Entry {
    const { contest, speed } = this;
    return { contest, speed: Math.min(speed, contest.stored?.speed ?? speed) };
  }

  /** Call it at the first flap. */
  start(now: Moment): void {
    if (this.#began) return;
    const store = this.#store;
    const recent = store.save.recent[modeKey(this.course.mode, this.speed)];
    // Its date names it among the recent runs, so it must differ from theirs.
    this.#began = { ...now, at: timestampAfter(recent?.at(-1), now.at) };
    this.#before = store.bookmark();
    this.setSpeed(this.speed, now);
  }

  /** The whole flight then counts as a try at that speed. */
  setSpeed(speed: number, now: Moment): void {
    this.speed = speed;
    this.#store.change(...(this.#terms.onStart?.(this.flown(now)) ?? []));
    if (this.#terms.isHeld) this.save(now);
  }

  /** Call it with the events of each of the player's steps. */
  note(events: Events, now: Moment): void {
    const { tick, y, form, score, followers, lastGrazedGate, ending } = this.flyer.run;
    this.log.push({ events, tick, y, form, score, followers, lastGrazedGate });
    // A new best, and a flight that waits, are saved at each gate, in case the browser is killed without warning.
    if (events & SCORED && !ending && (this.#terms.isHeld || score > this.best)) this.save(now);
  }

  /** Saves the flight so far. Call it whenever the player stops or leaves: a second call counts nothing twice. */
  save(now: Moment, isOver = false): void {
    if (!this.#began || this.#isOver) return;
    const terms = this.#terms;
    const flown = this.flown(now, isOver);
    const isHeld = terms.isHeld?.(this.contest, this.#lastSaved) ?? (() => true);
    const changes = [...this.#countNew(flown), ...(terms.changes?.(flown, this.#before(), now) ?? [])];
    this.#lastSaved = flown;
    this.#isOver = isOver;
    this.#store.change(...onlyIf(isHeld, changes));
  }

  /** After a crash that does not end the flight, puts every bird back at the last gate passed. */
  restart(): void {
    this.race.seek(this.flyer.waitAtLastGate());
  }

  /** Call it when the run has ended for good, or to end it on purpose. */
  finish(now: Moment): Result {
    const [terms, store] = [this.#terms, this.#store];
    if (!this.flyer.run.ending) this.flyer.giveUp();
    this.start(now);
    this.save(now, true);
    const flown = this.flown(now, true);
    const [before, save] = [this.#before(), store.save];
    // The bests are read first, and a fresh course needs no more of the save.
    const isSure = store.isKnown || (store.hasBests && this.contest.kind === 'fresh');
    const isRecord = isSure && !!terms.isRecord?.(flown, before, save);
    return Object.freeze({
      ...flown,
      again: this.contest,
      ...terms.facts?.(flown, before, save, isRecord),
      entrants: this.race.racers.map(({ flyer, ...racer }) => ({ ...racer, tries: flyer.tries })),
      bestBefore: terms.best(flown, before),
      isRecord,
      before: store.isKnown ? before : undefined,
      save,
    });
  }

  flown(now: Moment, isOver = false): Flown {
    const { figures, inputs, run } = this.flyer;
    const began = this.#began ?? now;
    return {
      ...this.#entry,
      ...figures,
      began,
      isOver,
      log: this.log,
      inputs,
      run: copyRun(run),
      outflown: this.race.outflown,
    };
  }

  /** Adds to the save's counts what this flight has gained since it last did. */
  #countNew(flown: Flown): Change[] {
    const totals = Object.entries(this.#terms.counts?.(flown, this.#store.save) ?? {}) as [Count, number][];
    return totals.map(([name, total]) => {
      const counted = this.#counted[name] ?? 0;
      this.#counted[name] = Math.max(counted, total);
      return addToCount(name, Math.max(0, total - counted));
    });
  }
}
