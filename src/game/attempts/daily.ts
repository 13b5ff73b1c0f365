import type { Moment } from '../calendar/dates.ts';
import { flightOf, ghostOf } from '../flight/flight.ts';
import { Race } from '../flight/race.ts';
import { StageFlyer } from '../flight/stage-flyer.ts';
import { unpackFlaps } from '../link/flaps.ts';
import type { Course } from '../rules/course.ts';
import type { Run } from '../rules/run.ts';
import { copyRun } from '../rules/run.ts';
import type { DailyProgress } from '../save/daily-progress.ts';
import { advanceDaily, continuesDaily, dailyProgress } from '../save/daily-progress.ts';
import type { Change } from '../save/save.ts';
import { onlyIf } from '../save/save.ts';
import type { SaveStore } from '../save/save-store.ts';
import type { Save } from '../save/schema.ts';
import type { Challenge, Outcome } from './attempt.ts';
import type { Contest } from './contest.ts';
import { StageAttempt } from './stage.ts';

/** The one attempt at a date, which goes on from wherever any tab left it, at any speed. */
export class DailyAttempt extends StageAttempt {
  /** As it was stored when this visit took it up. */
  #earlier?: DailyProgress = dailyProgress(this.store.save, this.course);
  #resumed?: { gate: number; wasCharged: boolean };

  override get contest(): Contest {
    const { course, isOtherDay } = super.contest;
    if (this.#earlier?.finishedAt) return { kind: 'repeat', course, isOtherDay, speed: this.speed };
    const speed = Math.min(this.speed, dailyProgress(this.store.save, course)?.speed ?? this.speed);
    return { kind: 'daily', course, isOtherDay, speed, resumed: this.#resumed };
  }

  override get isStale(): boolean {
    const { save } = this.store;
    return (
      !this.#earlier?.finishedAt &&
      !this.#isScore(save) &&
      !continuesDaily(save, this.course, flightOf(this.flyer))
    );
  }

  protected override createFlyer(): StageFlyer {
    const earlier = this.#earlier;
    if (!earlier || earlier.finishedAt) return super.createFlyer();
    const flyer = StageFlyer.resume(this.course, unpackFlaps(earlier.flaps), earlier.ticks);
    this.#resumed = { gate: flyer.run.score, wasCharged: flyer.crashes > (earlier.crashes ?? 0) };
    return flyer;
  }

  /** It is saved at once, so that the attempt is marked with this speed. */
  protected override startChanges(now: Moment): Change[] {
    return [...super.startChanges(now), ...this.changes(now)];
  }

  protected override changes(now: Moment): Change[] {
    const { course } = this;
    const flight = flightOf(this.flyer);
    const counts = flight.score === course.gates ? this.counts(flight) : [];
    return [
      ...onlyIf((save) => continuesDaily(save, course, flight), counts),
      advanceDaily(course, flight, this.speed, now.at),
    ];
  }

  protected override isRecord(_: Run, before: Save, after: Save): boolean {
    return !dailyProgress(before, this.course)?.finishedAt && this.#isScore(after);
  }

  /** Whether this very flight is the day's score. */
  #isScore(save: Save): boolean {
    const stored = dailyProgress(save, this.course);
    return !!stored?.finishedAt && stored.flaps === flightOf(this.flyer).flaps;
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
