import type { Moment } from '../calendar/dates.ts';
import type { Flyer } from '../flight/flyer.ts';
import type { Race } from '../flight/race.ts';
import { TICKS_PER_SECOND } from '../rules/constants.ts';
import type { Change } from '../save/save.ts';
import type { SaveStore } from '../save/save-store.ts';
import type { Save } from '../save/schema.ts';
import type { Challenge, Outcome } from './attempt.ts';
import { Attempt } from './attempt.ts';
import type { Contest } from './contest.ts';

const REWIND_TICKS = 2 * TICKS_PER_SECOND;

/** It saves nothing. */
class PracticeAttempt extends Attempt {
  /** Rewinds from this attempt's own crash. */
  readonly again: Challenge = (store) => new PracticeAttempt(store, this.#real, this.flyer);
  #real: Outcome;
  #crashed: Flyer;

  constructor(store: SaveStore, real: Outcome, crashed: Flyer) {
    super(store, real.contest.course);
    this.speed = real.contest.speed;
    this.#real = real;
    this.#crashed = crashed;
  }

  get contest(): Contest {
    return { kind: 'practice', course: this.course, speed: this.speed };
  }

  best(save: Save): number {
    return this.#real.best(save);
  }

  override finish(now: Moment): Outcome {
    return { ...super.finish(now), real: this.#real, isRecord: () => false };
  }

  /**
   * Waits at the last flap made two seconds or more before the crash, so the bird is never already doomed. It
   * never goes back past where the last practice began, or each failure would cost another gate.
   */
  protected lineUp(): Race {
    const { flaps, run, firstTick } = this.#crashed;
    const lastSafeFlap = flaps.findLast((tick) => tick <= run.tick - REWIND_TICKS) ?? 0;
    return this.raceOf(this.#crashed.copyUpTo(Math.max(lastSafeFlap, firstTick)));
  }

  protected startChanges(): Change[] {
    return [];
  }

  protected changes(): Change[] {
    return [];
  }
}

export function practiceChallenge(real: Outcome): Challenge {
  return (store) => new PracticeAttempt(store, real, real.race.racers[0].flyer);
}
