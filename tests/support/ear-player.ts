import { between, createRandom } from '../../src/engine/random.ts';
import { readGuide } from '../../src/game/guide.ts';
import { startRun, step } from '../../src/game/run.ts';

/**
 * Plays at half speed, hearing only the guide's pitch once a frame. It presses `lateMs` after the
 * mark sounds, give or take 30 ms (a normal deviate), and listens again once it has pressed.
 */
export function playByEar(course, gates, { lateMs = 200, assumedMs = 200 } = {}) {
  const random = createRandom(course.seed);
  const jitterMs = () =>
    30 * Math.sqrt(-2 * Math.log(1 - random())) * Math.cos(between(random, 0, 2 * Math.PI));
  const msPerTick = 1000 / 60;
  const run = startRun(course);
  let pressAt = 0;
  while (!run.ending && run.score < gates) {
    const pressing = pressAt !== undefined && run.tick >= pressAt;
    step(run, pressing);
    if (pressing) pressAt = undefined;
    const { pitch } = readGuide(run, (assumedMs / 1000) * 0.5);
    if (pitch === 0) pressAt ??= run.tick + Math.floor((lateMs + jitterMs()) / msPerTick);
  }
  return run.score;
}
