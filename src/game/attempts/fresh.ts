import type { Random } from '../../engine/random.ts';
import type { Moment } from '../calendar/dates.ts';
import { Flyer } from '../flight/flyer.ts';
import type { Race } from '../flight/race.ts';
import type { Mode } from '../modes/mode.ts';
import type { Course } from '../rules/course.ts';
import { freshCourse } from '../rules/course.ts';
import { joinRecent } from '../save/recent.ts';
import type { Change } from '../save/save.ts';
import { modeKey, timestampAfter } from '../save/save.ts';
import type { SaveStore } from '../save/save-store.ts';
import type { Save } from '../save/schema.ts';
import type { Challenge } from './attempt.ts';
import { Attempt } from './attempt.ts';
import type { Contest } from './contest.ts';

export class FreshAttempt extends Attempt {
  readonly again: Challenge;
  #key: string;
  /** Names this run among the recent ones, so that saving it again replaces it. */
  #startedAt = 0;

  constructor(store: SaveStore, course: Course, again: Challenge) {
    super(store, course);
    this.again = again;
    this.#key = modeKey(course.mode, this.speed);
  }

  get contest(): Contest {
    return { kind: 'fresh', course: this.course, speed: this.speed };
  }

  best({ bests }: Save): number {
    return bests[this.#key] ?? 0;
  }

  protected lineUp(): Race {
    return this.raceOf(new Flyer(this.course), { best: this.best(this.store.save) });
  }

  protected startChanges(now: Moment): Change[] {
    this.#startedAt = timestampAfter(this.store.save.recent[this.#key]?.at(-1), now.at);
    return [];
  }

  protected changes(): Change[] {
    const key = this.#key;
    const { outflown } = this.race;
    const run = { at: this.#startedAt, score: this.flyer.run.score };
    return [
      this.countNew('grazes'),
      this.countNew('flaps'),
      (save) => ({
        bests: { [key]: Math.max(this.best(save), run.score) },
        recent: { [key]: joinRecent(save.recent[key] ?? [], [run]) },
        outflown: outflown ? { [key]: Math.max(save.outflown[key] ?? 0, outflown) } : {},
      }),
    ];
  }
}

/** A course that nobody has seen, for each try. */
export function freshChallenge(
  mode: Mode,
  random: Random,
  Kind: typeof FreshAttempt = FreshAttempt,
): Challenge {
  const challenge: Challenge = (store) => new Kind(store, freshCourse(mode, random), challenge);
  return challenge;
}
