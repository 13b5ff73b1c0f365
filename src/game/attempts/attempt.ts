import type { Moment } from '../calendar/dates.ts';
import type { Flyer } from '../flight/flyer.ts';
import type { Racer } from '../flight/race.ts';
import { Race } from '../flight/race.ts';
import type { Course } from '../rules/course.ts';
import type { Run } from '../rules/run.ts';
import { copyRun } from '../rules/run.ts';
import type { Change } from '../save/save.ts';
import { addToCount } from '../save/save.ts';
import type { SaveStore } from '../save/save-store.ts';
import type { Save } from '../save/schema.ts';
import type { Contest } from './contest.ts';

/** What the player chose to fly. It makes a new attempt for each try, with the current speed and date. */
export type Challenge = (store: SaveStore, now: Moment) => Attempt;

/** A flight that is over, with all that its result is worked out from. */
export interface Outcome {
  contest: Contest;
  /** The birds as they came down. A replay moves copies of them. */
  race: Race;
  run: Readonly<Run>;
  /** The save before and after the flight. These are functions, because storage may answer late. */
  before(): Save;
  after(): Save;
  best(save: Save): number;
  isRecord(): boolean;
  again: Challenge;
  /** After practice, the flight that was practised. */
  real?: Outcome;
}

/**
 * One go at a course, from the first flap to the result. It makes every change that the flight brings to the
 * save. Each kind of contest is a subclass, which says who flies and what is kept.
 */
export abstract class Attempt {
  /** What flies this again from the start. */
  abstract readonly again: Challenge;
  hasStarted = false;
  readonly course: Course;
  protected readonly store: SaveStore;
  /** The speed at which it is flown, in percent. */
  speed: number;
  #race?: Race;
  #before: () => Save;
  #counted = { grazes: 0, flaps: 0 };

  constructor(store: SaveStore, course: Course) {
    this.store = store;
    this.course = course;
    this.speed = store.settings.speed;
    this.#before = () => store.save;
  }

  abstract get contest(): Contest;

  /** The player comes first. It is made on first use, since ghosts take time to line up. */
  get race(): Race {
    if (!this.#race) {
      this.#race = this.lineUp();
      // A Daily that goes on has counted its earlier flaps.
      this.#counted.flaps = this.flyer.inputs.length;
    }
    return this.#race;
  }

  get flyer(): Flyer {
    return this.race.racers[0].flyer;
  }

  /** The scores that the run is ranked among. */
  get rivals(): number[] {
    return [];
  }

  /** Whether another tab has taken the same attempt further, so that this copy must not go on. */
  get isStale(): boolean {
    return false;
  }

  /** The score to beat. */
  abstract best(save: Save): number;

  /** Call it at the first flap. */
  start(now: Moment): void {
    if (this.hasStarted) return;
    this.hasStarted = true;
    this.#before = this.store.bookmark();
    this.store.change(...this.startChanges(now));
  }

  /** A new best is saved at each gate, in case the browser is killed without warning. */
  passGate(now: Moment): void {
    if (this.flyer.run.score > this.best(this.store.save)) this.save(now);
  }

  /** Saves the flight so far. Call it whenever the player stops or leaves: a second call counts nothing twice. */
  save(now: Moment): void {
    if (this.hasStarted) this.store.change(...this.changes(now));
  }

  /** Call it when the run has ended for good. */
  finish(now: Moment): Outcome {
    this.save(now);
    const { contest, race, again, store } = this;
    const [before, after] = [this.#before, store.bookmark()];
    const run = Object.freeze(copyRun(this.flyer.run));
    const isRecord = (): boolean => store.isKnown && this.isRecord(run, before(), after());
    return { contest, race, run, before, after, again, isRecord, best: (save) => this.best(save) };
  }

  /** After a crash that does not end the run, puts every bird back at the last gate passed. */
  restart(): void {
    this.race.seek(this.flyer.waitAtLastGate());
  }

  protected abstract lineUp(): Race;

  protected abstract startChanges(now: Moment): Change[];

  protected abstract changes(now: Moment): Change[];

  /** Another tab may have set a higher best while this run was flown. */
  protected isRecord({ score }: Run, before: Save, after: Save): boolean {
    return score > this.best(before) && score >= this.best(after);
  }

  /** `goals` are drawn in the world, for a run that can set a best. */
  protected raceOf(flyer: Flyer, goals?: Racer['goals'], ghosts: Racer[] = []): Race {
    const player: Racer = { flyer, goals, look: this.store.settings.look, role: 'player' };
    return new Race(this.course, [player, ...ghosts], flyer.run.tick);
  }

  /** Adds to the save's count what this flight has gained since it last did. */
  protected countNew(name: 'grazes' | 'flaps'): Change {
    const total = name === 'flaps' ? this.flyer.inputs.length : this.flyer.run.grazes;
    const more = Math.max(0, total - this.#counted[name]);
    this.#counted[name] += more;
    return addToCount(name, more);
  }
}
