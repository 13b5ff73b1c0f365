import type { Random } from '../../engine/random.ts';
import { freshCourse } from '../course.ts';
import { Flyer } from '../flyer.ts';
import type { Mode } from '../modes/mode.ts';
import { MOST_RECENT } from '../save/limits.ts';
import { modeKey, type Save } from '../save/save.ts';
import type { Contest } from './contest.ts';

/** A course that nobody has seen. Only these set a mode's best. */
export function freshContest(mode: Mode, speed: number, random: Random): Contest {
  const course = freshCourse(mode, random);
  const key = modeKey(mode, speed);
  const best = (save: Save): number => save.bests[key] ?? 0;
  return {
    kind: 'fresh',
    course,
    speed,
    best,
    keep:
      ({ run: { score } }) =>
      (save) => ({ ...save, bests: { ...save.bests, [key]: Math.max(best(save), score) } }),
    lineUp: () => ({ flyer: new Flyer(course), ghosts: [], rivals: [] }),
    ended(flyer, now) {
      const { score, grazes } = flyer.run;
      let at: number | undefined;
      return (save) => {
        const earlier = save.recent[key] ?? [];
        // Stamped once, so that every copy of the save gets the same entry, and last even if the clock went back.
        at ??= Math.max(now.at, (earlier.at(-1)?.at ?? 0) + 1);
        const recent = { ...save.recent, [key]: [...earlier, { at, score }].slice(-MOST_RECENT) };
        return { ...save, recent, grazes: save.grazes + grazes };
      };
    },
    next: () => freshContest(mode, speed, random),
  };
}
