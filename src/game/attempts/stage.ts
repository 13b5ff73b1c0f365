import type { Moment } from '../calendar/dates.ts';
import { compareFlights, flightOf } from '../flight/flight.ts';
import type { Race } from '../flight/race.ts';
import { StageFlyer } from '../flight/stage-flyer.ts';
import { awardFeathers, reachedStage } from '../progress/feathers.ts';
import { FINISHED } from '../rules/bird-state.ts';
import type { Run } from '../rules/run.ts';
import { courseRecord } from '../save/courses.ts';
import type { Change } from '../save/save.ts';
import { onlyIf } from '../save/save.ts';
import type { Save } from '../save/schema.ts';
import { FixedAttempt, keepFlight } from './fixed.ts';

/** On a stage a crash goes back to the last gate. The save counts the try at its start, and keeps only a finish. */
export class StageAttempt extends FixedAttempt {
  #flyer?: StageFlyer;

  override get flyer(): StageFlyer {
    this.#flyer ??= this.createFlyer();
    return this.#flyer;
  }

  /** Stages rank by crashes, which are known only at the finish. */
  override get rivals(): number[] {
    return [];
  }

  /** A stage has no best score. `passGate` therefore saves at every gate, which the Daily needs. */
  override best(): number {
    return 0;
  }

  override restart(): void {
    this.race.seek(this.flyer.waitAtLastGate());
  }

  protected createFlyer(): StageFlyer {
    return new StageFlyer(this.course);
  }

  protected override lineUp(): Race {
    const ghosts = this.ghosts();
    for (const { flyer } of ghosts) flyer.seek(this.flyer.run.tick);
    return this.raceOf(this.flyer, undefined, ghosts);
  }

  protected override changes(_now: Moment): Change[] {
    const { course, flyer } = this;
    if (flyer.run.ending !== FINISHED) return [];
    const flight = flightOf(flyer);
    return [
      ...onlyIf((save) => !!reachedStage(save, course), this.countChanges(flight)),
      awardFeathers(course, flyer.verdict),
      keepFlight(course, this.speed, flight),
    ];
  }

  protected override isRecord(_: Run, before: Save, after: Save): boolean {
    const [was, is] = [before, after].map((save) => courseRecord(save, this.course, this.speed));
    const flight = flightOf(this.flyer);
    return compareFlights(flight, was) > 0 && compareFlights(flight, is) >= 0;
  }
}
