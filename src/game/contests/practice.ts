import type { Flyer } from '../flyer.ts';
import { TICKS_PER_SECOND } from '../rules.ts';
import type { Contest } from './contest.ts';

const REWIND_TICKS = 2 * TICKS_PER_SECOND;

export interface Practice extends Contest {
  real: Contest;
}

/**
 * Goes back to the last flap made two seconds or more before the end, and waits for a press to make
 * that flap again, so a practice run never starts already doomed.
 */
export function practiceContest(real: Contest, flown: Flyer): Practice {
  const resumeAt = flown.flaps.findLast((tick) => tick <= flown.run.tick - REWIND_TICKS) ?? 0;
  return {
    kind: 'practice',
    real,
    course: real.course,
    speed: real.speed,
    caveat: () => 'Practice',
    best: real.best,
    lineUp: () => ({ flyer: flown.copyUpTo(resumeAt), ghosts: [], rivals: [] }),
    next: (flyer) => practiceContest(real, flyer),
  };
}

export function isPractice(contest: Contest): contest is Practice {
  return contest.kind === 'practice';
}
