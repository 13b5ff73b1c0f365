import assert from 'node:assert/strict';
import { journeyCourse } from '../../src/game/modes/journey.ts';
import type { Course } from '../../src/game/rules/course.ts';
import { JOURNEY } from '../../src/game/stages/journey/index.ts';
import { LAST_STAGES } from '../../src/game/stages/journey/lands.ts';
import { flights, gatesLostToPieces, median } from '../tuning/measure.ts';
import { beginner, listener } from '../tuning/players.ts';

/** These are about moving gaps, the dark and time, none of which troubles a simulated player. */
const WITHOUT_HAZARDS = ['first-flight', 'breadcrumbs', 'elevators', 'lamplight', 'slow-sand'];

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
    assert(
      WITHOUT_HAZARDS.includes(id) || median(gatesLostToPieces(course, 21)) >= 3,
      `the pieces of ${id} can be ignored`,
    );
  }
  return `${JOURNEY.length} stages let a beginner and a listener through, and their pieces matter`;
}
