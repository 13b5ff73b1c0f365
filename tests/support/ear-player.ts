import { listener } from '../../scripts/tuning/players.ts';
import { createRandom } from '../../src/engine/random.ts';
import { startRun } from '../../src/game/rules/run.ts';

/** The score of one run by the scripted listener, who stops at `gates`. */
export function playByEar(course, gates, options = {}) {
  const run = startRun(course);
  listener({ ...options, gates })(run, createRandom(course.seed));
  return run.score;
}
