import type { Random } from '../../engine/random.ts';
import { Flyer } from '../flight/flyer.ts';
import type { Mode } from '../modes/mode.ts';
import { freshCourse } from '../rules/course.ts';
import { MOST_RECENT } from '../save/limits.ts';
import { addToCount, dateAfter, modeKey, type Save } from '../save/save.ts';
import type { Challenge } from './contest.ts';

/** A course that nobody has seen, for each try. Only these set a mode's best. */
export function freshChallenge(mode: Mode, random: Random): Challenge {
  return (speed) => {
    const course = freshCourse(mode, random);
    const key = modeKey(mode, speed);
    const best = (save: Save): number => save.bests[key] ?? 0;
    return {
      kind: 'fresh',
      course,
      speed,
      best,
      lineUp: () => ({ flyer: new Flyer(course), ghosts: [], rivals: [] }),
      keep:
        ({ run: { score } }) =>
        (save) => ({ bests: { [key]: Math.max(best(save), score) } }),
      ended: ({ run: { score, grazes } }, now) => [
        addToCount('grazes', grazes),
        ({ recent: { [key]: earlier = [] } }) => {
          // Another tab may have stored this run already, from this page's note.
          if (earlier.some((run) => run.at === now.at && run.score === score)) return {};
          const run = { at: dateAfter(earlier.at(-1), now.at), score };
          return { recent: { [key]: [...earlier, run].slice(-MOST_RECENT) } };
        },
      ],
    };
  };
}
