/** A maker flies the stage on the editor. */

import type { Moment } from '../calendar/dates.ts';
import type { Challenge, LineUp } from '../contests/contest.ts';
import { onStage } from '../contests/stage.ts';
import { StageFlyer } from '../flight/stage-flyer.ts';
import type { Course } from '../rules/course.ts';
import type { EditorState } from './editor-state.ts';

export interface Trial {
  editor: EditorState;
  /** The gates that it skips. Only with none is a finish kept, as the proof that the stage can be sent. */
  passed: number;
  again: Challenge;
}

/** `onTry` hears of each try as it ends, by a crash, the finish or leaving. */
export function trialChallenge(
  editor: EditorState,
  course: Course,
  passed: number,
  onTry: (flyer: StageFlyer) => void,
): Challenge {
  const again: Challenge = (speed) => {
    const lineUp = (): LineUp => ({ flyer: new StageFlyer(course, [], passed), ghosts: [], rivals: [] });
    const contest = onStage({
      kind: 'fixed',
      course,
      speed,
      trial: { editor, passed, again },
      best: () => 0,
      lineUp,
    });
    const { ended } = contest;
    // In place, since the tries after a crash are copies of this very contest.
    return Object.assign(contest, {
      lineUp,
      ended(flyer: StageFlyer, now: Moment) {
        onTry(flyer);
        return (!passed && ended?.(flyer, now)) || [];
      },
    });
  };
  return again;
}
