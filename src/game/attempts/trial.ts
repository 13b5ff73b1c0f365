import type { Moment } from '../calendar/dates.ts';
import type { Racer } from '../flight/race.ts';
import { StageFlyer } from '../flight/stage-flyer.ts';
import { TryLog } from '../flight/try-log.ts';
import type { Course } from '../rules/course.ts';
import type { Change } from '../save/save.ts';
import type { SaveStore } from '../save/save-store.ts';
import type { EditorState } from '../workshop/editor-state.ts';
import type { Challenge } from './attempt.ts';
import type { Contest } from './contest.ts';
import { StageAttempt } from './stage.ts';

interface Trial {
  editor: EditorState;
  /** The gates that it skips. Only with none is a finish kept, as the proof that the stage can be sent. */
  passed: number;
  /** Hears of the latest try as it goes, so that the editor can draw it. */
  onTry(flyer: StageFlyer): void;
}

/** A maker flies the stage that is in the editor, alone. */
class TrialAttempt extends StageAttempt {
  #trial: Trial;

  constructor(store: SaveStore, course: Course, now: Moment, trial: Trial) {
    super(store, course, now, trialChallenge(course, trial));
    this.#trial = trial;
  }

  override get contest(): Contest {
    const { editor, passed } = this.#trial;
    return { kind: 'trial', course: this.course, speed: this.speed, editor, passed };
  }

  protected override createFlyer(): StageFlyer {
    return new StageFlyer(this.course, [], new TryLog(this.course, this.#trial.passed));
  }

  protected override ghosts(): Racer[] {
    return [];
  }

  protected override startChanges(): Change[] {
    return [];
  }

  protected override changes(now: Moment): Change[] {
    const { flyer } = this;
    if (flyer.run.tick > flyer.takeOff) this.#trial.onTry(flyer);
    return this.#trial.passed ? [] : super.changes(now);
  }
}

export function trialChallenge(course: Course, trial: Trial): Challenge {
  return (store, now) => new TrialAttempt(store, course, now, trial);
}
