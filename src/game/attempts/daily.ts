import type { Moment } from '../calendar/dates.ts';
import { flightOf, ghostOf } from '../flight/flight.ts';
import { Race } from '../flight/race.ts';
import { StageFlyer } from '../flight/stage-flyer.ts';
import { unpackFlaps } from '../link/flaps.ts';
import type { Course } from '../rules/course.ts';
import type { Run } from '../rules/run.ts';
import { copyRun } from '../rules/run.ts';
import type { DailyProgress } from '../save/daily-progress.ts';
import { advanceDaily, dailyProgress, isOtherKind } from '../save/daily-progress.ts';
import type { Change } from '../save/save.ts';
import { onlyIf } from '../save/save.ts';
import type { SaveStore } from '../save/save-store.ts';
import type { Flight, Save } from '../save/schema.ts';
import type { Challenge, Outcome } from './attempt.ts';
import type { Contest } from './contest.ts';
import { StageAttempt } from './stage.ts';

/** The one attempt at a date, which goes on from wherever any tab left it, at any speed. */
export class DailyAttempt extends StageAttempt {
  /** As it was stored when this visit took it up. */
  #earlier?: DailyProgress = dailyProgress(this.store.save, this.course);
  /** The flight as this visit last read or wrote it. If storage holds another, a second tab has flown since. */
  #lastStored?: Flight = this.#earlier;
  /** It cannot count, since the date's attempt is finished or is on another course. */
  #isRepeat: boolean = !!this.#earlier?.finishedAt || isOtherKind(this.store.save, this.course);
  #resumed?: { gate: number; wasCharged: boolean };

  override get contest(): Contest {
    const { course, isOtherDay } = super.contest;
    if (this.#isRepeat) return { kind: 'repeat', course, isOtherDay, speed: this.speed };
    const speed = Math.min(this.speed, dailyProgress(this.store.save, course)?.speed ?? this.speed);
    return { kind: 'daily', course, isOtherDay, speed, resumed: this.#resumed };
  }

  override get isStale(): boolean {
    return !this.#isRepeat && !this.#holds(this.store.save, this.#lastStored);
  }

  protected override createFlyer(): StageFlyer {
    const earlier = this.#earlier;
    if (!earlier || this.#isRepeat) return new StageFlyer(this.course);
    const flyer = StageFlyer.resume(this.course, unpackFlaps(earlier.flaps), earlier.ticks);
    this.#resumed = { gate: flyer.run.score, wasCharged: flyer.crashes > (earlier.crashes ?? 0) };
    return flyer;
  }

  /** It is saved at once, so that the attempt is marked with this speed. */
  protected override startChanges(now: Moment): Change[] {
    return [...super.startChanges(now), ...this.changes(now)];
  }

  protected override changes(now: Moment): Change[] {
    if (this.#isRepeat) return [];
    const [previous, flight] = [this.#lastStored, flightOf(this.flyer)];
    this.#lastStored = flight;
    return onlyIf(
      (save) => this.#holds(save, previous),
      [
        this.countNew('flaps'),
        ...(flight.score === this.course.gates ? this.countChanges(flight) : []),
        advanceDaily(this.course, flight, this.speed, now.at),
      ],
    );
  }

  protected override isRecord(_: Run, __: Save, after: Save): boolean {
    return !this.#isRepeat && this.#holds(after, flightOf(this.flyer));
  }

  /** Whether the save has no attempt at this date but the one given. */
  #holds(save: Save, flight?: Flight): boolean {
    const stored = dailyProgress(save, this.course);
    if (isOtherKind(save, this.course)) return false;
    return !stored || (stored.flaps === flight?.flaps && stored.ticks === flight.ticks);
  }
}

/** The first finish of a Daily, flown again from the save so that its results can be shown. */
export function finishedDaily(store: SaveStore, course: Course, again: Challenge): Outcome | undefined {
  const { save, settings } = store;
  const finish = dailyProgress(save, course);
  if (!finish?.finishedAt) return undefined;
  const flyer = ghostOf(course, finish);
  flyer.seek(Infinity);
  return {
    contest: { kind: 'daily', course, speed: finish.speed, isOtherDay: !(course.name in save.days) },
    race: new Race(course, [{ flyer, look: settings.look, role: 'player' }]),
    run: copyRun(flyer.run),
    before: () => save,
    after: () => save,
    best: () => 0,
    isRecord: () => false,
    again,
  };
}
