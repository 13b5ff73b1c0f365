/** What a flight among pieces earns towards birds: giants passed clean, and lands crossed. */

import type { Figures } from '../flight/try.ts';
import { Flyway } from '../migration/flyway.ts';
import type { Course } from '../rules/course.ts';
import { gateDistance } from '../rules/gates.ts';
import { mergeIn } from '../save/merge.ts';
import type { Change } from '../save/save.ts';
import { giantOf } from '../stages/giants/plans.ts';
import { isGiant, kindOf } from '../stages/pieces/index.ts';
import { sectionsOver } from '../stages/sections.ts';

/** With a giant's name, it names a count of 1. */
export const CLEAN_PAST = 'clean past ';

export function terrainFeats({ terrain }: Course, { score, crashGates }: Figures): Change {
  if (!terrain) return () => ({});
  const counts: Record<string, number> = terrain instanceof Flyway ? { lands: terrain.legAfter(score) } : {};
  for (const { layout, shift } of sectionsOver(terrain, 0, gateDistance(score)))
    for (const giant of layout.pieces.filter(isGiant)) {
      const first = shift + giant.gate;
      const last = first + (kindOf(giant).span?.(giant) ?? 0);
      if (score > last && !crashGates.some((gate) => gate > first && gate <= last))
        counts[CLEAN_PAST + giantOf(giant)] = 1;
    }
  return mergeIn({ counts });
}
