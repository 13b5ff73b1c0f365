/** Each land and each giant has a sheet of its own, as do the weather, the pieces and the forms. So a stage downloads only what it shows. */

import { rush } from '../../game/modes/rush.ts';
import { showsTheft } from '../../game/progress/story.ts';
import type { Course } from '../../game/rules/course.ts';
import { GIANT_NAMES, type GiantName } from '../../game/stages/giants/giant.ts';
import { giantOf } from '../../game/stages/giants/plans.ts';
import { isFlightHome, stageNumberOf } from '../../game/stages/journey/index.ts';
import { landPast } from '../../game/stages/pieces/border.ts';
import { isGiant, piecesOf } from '../../game/stages/pieces/index.ts';
import { LANDS, type Land } from '../../game/stages/stage.ts';
import type { Sheet } from '../art.ts';
import { loadImage } from '../art.ts';

export type SceneryName = Land | GiantName | 'storm' | 'giants' | 'forms' | 'toys' | 'map';

/** All that a course with pieces can show. */
export const ALL_ART: SceneryName[] = [...LANDS, ...GIANT_NAMES, 'storm', 'giants', 'forms'];

const URLS = import.meta.glob<string>('../../../assets/scenery/*.webp', {
  eager: true,
  query: '?no-inline',
  import: 'default',
});

export async function addSceneryArt(sheet: Sheet, name: SceneryName | 'pieces'): Promise<Sheet> {
  const [image, places] = await Promise.all([
    loadImage(URLS[`../../../assets/scenery/${name}.webp`]),
    import('../../../assets/scenery/places.json'),
  ]);
  return sheet.add(image, places.default[name]);
}

export function artOfCourse(course: Course): SceneryName[] {
  const { stage, terrain, mode } = course;
  if (!stage) return terrain ? ALL_ART : mode === rush ? ['storm'] : [];
  const names: SceneryName[] = [stage.land, ...piecesOf(stage.pieces, 'border').map(landPast)];
  for (const giant of stage.pieces.filter(isGiant)) names.push('giants', giantOf(giant));
  if (showsTheft(course)) names.push('hawk');
  // Every giant waits at home.
  if (isFlightHome(course)) names.push('giants', ...GIANT_NAMES);
  if (stage.formStretches.length) names.push('forms');
  // Only the Journey's stages have weather.
  if (stageNumberOf(course)) names.push('storm');
  return names;
}
