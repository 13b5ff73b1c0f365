/** The lands that a player has come to, in one of which their next Migration begins. */

import { createRandom, type Random } from '../../engine/random.ts';
import { migration } from '../modes/migration.ts';
import { stagesFinished } from '../progress/feathers.ts';
import { type Course, freshCourse } from '../rules/course.ts';
import type { Save } from '../save/save.ts';
import { JOURNEY } from '../stages/journey/index.ts';
import { LANDS, type Land } from '../stages/stage.ts';
import { Flyway } from './flyway.ts';

/** With a land's name, it names a count of 1. */
const REACHED = 'reached ';

function reachedInMigration({ counts }: Save): Land[] {
  const noted = LANDS.filter((land) => counts[REACHED + land]);
  // A save with none noted has flown only edition 1, whose lands come in order.
  return noted.length ? noted : LANDS.slice(0, (counts.lands ?? 0) + 1);
}

export function landsReached(save: Save): Land[] {
  const onJourney = JOURNEY.slice(0, stagesFinished(save) + 1).map(({ land }) => land);
  return LANDS.filter((land) => onJourney.includes(land) || reachedInMigration(save).includes(land));
}

/** The counts of the lands crossed, and of each one reached, once a flight has passed so many gates. */
export function landCounts(save: Save, flyway: Flyway, score: number): Record<string, number> {
  const crossed = flyway.legAfter(score);
  const met = Array.from({ length: crossed + 1 }, (_, leg) => flyway.leg(leg).land);
  const names = [...reachedInMigration(save), ...met].map((land) => [REACHED + land, 1]);
  return { lands: crossed, ...Object.fromEntries(names) };
}

function openingOf({ terrain }: Course): string | undefined {
  return terrain
    ?.sectionAt(0)
    .layout.gates.map(({ y }) => y)
    .join();
}

/** It begins in a land that the player has reached, and not with the same stretch as their `last`. */
export function freshMigration(save: Save, random: Random, last?: Course): Course {
  const [lands, lastOpening] = [landsReached(save), last && openingOf(last)];
  const names = createRandom(Math.floor(random() * 0x1_0000_0000));
  for (;;) {
    const course = freshCourse(migration, names);
    const { terrain } = course;
    if (terrain instanceof Flyway && lands.includes(terrain.leg(0).land) && openingOf(course) !== lastOpening)
      return course;
  }
}
