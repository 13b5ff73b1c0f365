import { BIRDS, featsOf, isUnlocked } from '../../game/birds.ts';
import { standingAmong } from '../../game/contests/contest.ts';
import { isPractice } from '../../game/contests/practice.ts';
import { FINISHED } from '../../game/run.ts';
import { courseRecord } from '../../game/save/courses.ts';
import { FULL_SPEED } from '../../game/save/limits.ts';
import type { Save } from '../../game/save/save.ts';
import { now } from '../../platform/browser.ts';
import { plural } from '../../ui/words.ts';
import type { Result } from './services.ts';

/** What the results say besides the score. */
export function notesOn({ contest, run, rivals, before, caveat = '' }: Result, save: Save): string[] {
  if (isPractice(contest)) return [];
  const { course, speed } = contest;
  const { score, ending } = run;
  const { tries, clearedIn, score: furthest } = courseRecord(save, course, speed);
  const [was, is] = [featsOf(before, now()), featsOf(save, now())];
  const newBirds = BIRDS.filter((bird) => isUnlocked(bird, is) && !isUnlocked(bird, was)).map(
    ({ name }) => name,
  );
  const dailyNote =
    ending === FINISHED
      ? `Cleared in ${plural(clearedIn, 'try', 'tries')}`
      : `Try ${tries} · furthest gate ${furthest} of ${course.mode.gates}`;
  return [
    course.mode.dated ? dailyNote : contest.kind === 'fixed' ? 'This course keeps its own best' : '',
    caveat,
    standingAmong(rivals, score),
    speed < FULL_SPEED ? `At ${speed}% speed` : '',
    newBirds.length ? `★ Unlocked ${newBirds.join(', ')}` : '',
  ].filter(Boolean);
}
