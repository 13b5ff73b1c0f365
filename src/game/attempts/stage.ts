import type { Moment } from '../calendar/dates.ts';
import { compareFlights, flightOf } from '../flight/flight.ts';
import type { Race } from '../flight/race.ts';
import { StageFlyer } from '../flight/stage-flyer.ts';
import { BIRDS, featsOf, isUnlocked } from '../progress/birds.ts';
import { awardFeathers, reachedStage } from '../progress/feathers.ts';
import { SLOWER_SPEED } from '../progress/news.ts';
import { FINISHED } from '../rules/bird-state.ts';
import type { Run } from '../rules/run.ts';
import { courseRecord } from '../save/courses.ts';
import { SLOWEST_SPEED } from '../save/limits.ts';
import type { Change } from '../save/save.ts';
import { chooseSettings, onlyIf } from '../save/save.ts';
import type { Save } from '../save/schema.ts';
import { isFlightHome } from '../stages/journey/index.ts';
import { FixedAttempt, keepFlight } from './fixed.ts';

const CRASHES_TO_OFFER_HELP = 5;

/** On a stage a crash goes back to the last gate. The save counts the try at its start, and keeps only a finish. */
export class StageAttempt extends FixedAttempt {
  #flyer?: StageFlyer;
  #crashesBeforeSlowing = 0;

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

  protected createFlyer(): StageFlyer {
    return new StageFlyer(this.course);
  }

  protected override lineUp(): Race {
    const ghosts = this.ghosts();
    for (const { flyer } of ghosts) flyer.seek(this.flyer.run.tick);
    const race = this.raceOf(this.flyer, undefined, ghosts);
    if (isFlightHome(this.course)) race.racers[0].followers = this.#otherBirds();
    return race;
  }

  /** The look of every hatched bird but the one that the player flies. */
  #otherBirds(): number[] {
    const feats = featsOf(this.store.save);
    return [...BIRDS.keys()].filter(
      (look) => isUnlocked(BIRDS[look], feats) && look !== this.store.settings.look,
    );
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
