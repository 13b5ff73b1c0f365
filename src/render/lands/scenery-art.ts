/** Each land, the landmarks, the weather, the pieces, the forms and the giants have a sheet of their own, so a stage downloads only what it shows. */

import places from '../../../assets/scenery/places.json';
import { rush } from '../../game/modes/rush.ts';
import { showsTheft } from '../../game/progress/story.ts';
import type { Course } from '../../game/rules/course.ts';
import { isFlightHome, stageNumberOf } from '../../game/stages/journey/index.ts';
import { landPast } from '../../game/stages/pieces/border.ts';
import { isGiant, piecesOf } from '../../game/stages/pieces/index.ts';
import { LANDS, type Land } from '../../game/stages/stage.ts';
import type { Sheet } from '../art.ts';
import { addSprites } from '../art.ts';

export type SceneryName = Land | 'storm' | 'landmarks' | 'giants' | 'forms' | 'toys' | 'map';

/** All that a course with pieces can show. */
export const ALL_ART: SceneryName[] = [...LANDS, 'landmarks', 'storm', 'giants', 'forms'];

const URLS = import.meta.glob<string>('../../../assets/scenery/*.webp', {
  eager: true,
  query: '?no-inline',
  import: 'default',
});

export async function addSceneryArt(sheet: Sheet, name: SceneryName | 'pieces'): Promise<Sheet> {
  // The page itself holds the town.
  return name === 'town'
    ? sheet
    : addSprites(sheet, URLS[`../../../assets/scenery/${name}.webp`], places[name]);
}

export function artOfCourse(course: Course): SceneryName[] {
  const { stage, terrain, mode } = course;
  if (!stage) return terrain ? ALL_ART : mode === rush ? ['storm'] : [];
  const names: SceneryName[] = ['landmarks', stage.land, ...piecesOf(stage.pieces, 'border').map(landPast)];
  if (stage.pieces.some(isGiant) || showsTheft(course) || isFlightHome(course)) names.push('giants');
  if (stage.formStretches.length) names.push('forms');
  // Only the Journey's stages have weather.
  if (stageNumberOf(course)) names.push('storm');
  return names;
}
