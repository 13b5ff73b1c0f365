/** What a flight among pieces earns: trophies, and towards birds, giants passed clean and lands crossed. */

import type { Figures } from '../flight/try.ts';
import { Flyway } from '../migration/flyway.ts';
import { landCounts } from '../migration/reached.ts';
import type { Course } from '../rules/course.ts';
import { gateDistance } from '../rules/gates.ts';
import { mergeIn } from '../save/merge.ts';
import type { Change } from '../save/save.ts';
import type { GiantName } from '../stages/giants/giant.ts';
import { giantOf } from '../stages/giants/plans.ts';
import { type Standing, standingIn } from '../stages/giants/standing.ts';
import { isGiant, kindOf, piecesOf } from '../stages/pieces/index.ts';
import { sectionsOver, startOf } from '../stages/sections.ts';

/** With a giant's name, it names a count of 1. */
export const CLEAN_PAST = 'clean past ';

export interface FightOver extends Standing {
  name: GiantName;
}

/** Each fight whose last attack a flight has come through. */
export function fightsOver({ terrain }: Course, { score, seeds }: Figures): FightOver[] {
  const reached = gateDistance(score - 1);
  return (terrain ? sectionsOver(terrain, 0, gateDistance(score)) : []).flatMap((section) =>
    piecesOf(section.layout.pieces, 'fight').flatMap((fight) => {
      const bird = { tick: reached - startOf(section), seeds };
      const standing = standingIn(fight, section.layout, bird, section.firstPiece);
      return standing.ending ? { ...standing, name: giantOf(fight) } : [];
    }),
  );
}

export function terrainFeats(course: Course, figures: Figures): Change {
  const [{ terrain }, { score, crashGates }] = [course, figures];
  if (!terrain) return () => ({});
  const counts: Record<string, number> = {};
  for (const { layout, shift } of sectionsOver(terrain, 0, gateDistance(score)))
    for (const giant of layout.pieces.filter(isGiant)) {
      const first = shift + giant.gate;
      const last = first + (kindOf(giant).span?.(giant) ?? 0);
      if (score > last && !crashGates.some((gate) => gate > first && gate <= last))
        counts[CLEAN_PAST + giantOf(giant)] = 1;
    }
  const beaten = fightsOver(course, figures).filter(({ ending }) => ending === 'knockedOut');
  const trophies = Object.fromEntries(beaten.map(({ name }) => [name, true as const]));
  return (save) => {
    const lands = terrain instanceof Flyway ? landCounts(save, terrain, score) : {};
    return mergeIn({ counts: { ...counts, ...lands }, trophies })(save);
  };
}
