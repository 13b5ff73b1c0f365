import assert from 'node:assert/strict';
import { journeyCourse } from '../../src/game/modes/journey.ts';
import type { Course } from '../../src/game/rules/course.ts';
import { JOURNEY } from '../../src/game/stages/journey/index.ts';
import { LAST_STAGES } from '../../src/game/stages/journey/lands.ts';
import { crashesAtGiant, crashesByForm, flights, median } from '../tuning/measure.ts';
import { beginner, listener } from '../tuning/players.ts';

/** Holds each stage of the way to its limits of difficulty, by simulated players. */
export function soakJourney(): string {
  for (const [index, { id }] of JOURNEY.entries()) {
    const course = journeyCourse(index + 1) as Course;
    const most = index < 2 ? 2 : index < LAST_STAGES[0] ? 6 : 12;
    assert(
      median(flights(beginner, [course], 41)) <= most,
      `a beginner crashes more than ${most} times on ${id}`,
    );
    assert(median(flights(listener(), [course], 11)) <= 5, `a listener crashes more than 5 times on ${id}`);
    if (LAST_STAGES.includes(index + 1)) {
      const crashes = crashesAtGiant(course, 41);
      const isFair = median(crashes) >= 1 && median(crashes) <= 4 && Math.max(...crashes) <= 20;
      assert(isFair, `a beginner who only sees finds the giant of ${id} too easy or too hard`);
    }
    // A giant's fight is meant to be hard in any form.
    const byForm = LAST_STAGES.includes(index + 1) ? undefined : crashesByForm(course, 41);
    assert(!byForm || byForm.inForms <= byForm.flapping, `a form is harder than flapping on ${id}`);
  }
  return `${JOURNEY.length} stages let a beginner and a listener through, and no form is a trap`;
}
