import type { Moment } from '../calendar/dates.ts';
import { compareFlights, flightOf } from '../flight/flight.ts';
import type { StageFlyer } from '../flight/stage-flyer.ts';
import { awardFeathers, reachedStage } from '../progress/feathers.ts';
import { SLOWER_SPEED } from '../progress/news.ts';
import { FINISHED } from '../rules/bird-state.ts';
import type { Run } from '../rules/run.ts';
import { courseRecord } from '../save/courses.ts';
import { SLOWEST_SPEED } from '../save/limits.ts';
import type { Change } from '../save/save.ts';
import { chooseSettings, onlyIf } from '../save/save.ts';
import type { Save } from '../save/schema.ts';

import { FixedAttempt, keepFlight } from './fixed.ts';

const CRASHES_TO_OFFER_HELP = 5;

/** On a stage a crash goes back to the last gate. The save counts the try at its start, and keeps only a finish. */
export class StageAttempt extends FixedAttempt {
  #crashesBeforeSlowing = 0;

  override get flyer(): StageFlyer {
    return super.flyer as StageFlyer;
  }

  /** Stages rank by crashes, which are known only at the finish. */
  override get rivals(): number[] {
    return [];
  }

  /** A stage has no best score. `passGate` therefore saves at every gate, which the Daily needs. */
  override best(): number {
    return 0;
  }

  /** After many crashes at one gate, a slower speed to go on at. */
  get slowerSpeed(): number | undefined {
    const crashGates = this.flyer.verdict.crashGates.slice(this.#crashesBeforeSlowing);
    const isStuck = crashGates.filter((gate) => gate === crashGates.at(-1)).length >= CRASHES_TO_OFFER_HELP;
    return isStuck ? [SLOWER_SPEED, SLOWEST_SPEED].find((speed) => speed < this.speed) : undefined;
  }

  /** The whole flight then counts as a try at that speed. */
  slowDown(speed: number, now: Moment): void {
    this.speed = speed;
    this.#crashesBeforeSlowing = this.flyer.crashes;
    this.store.change(chooseSettings({ speed }, now.at), ...this.startChanges(now));
  }

  protected override changes(_now: Moment): Change[] {
    const { course, flyer } = this;
    if (flyer.run.ending !== FINISHED) return [this.countNew('flaps')];
    const flight = flightOf(flyer);
    return [
      ...onlyIf((save) => !!reachedStage(save, course), this.countChanges(flight)),
      this.countNew('flaps'),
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
