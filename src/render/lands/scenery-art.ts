/** Each land, the storm and the pieces have a sheet of their own, so a stage downloads only what it shows. */

import places from '../../../assets/scenery/places.json';
import { rush } from '../../game/modes/rush.ts';
import type { Course } from '../../game/rules/course.ts';
import type { Land } from '../../game/stages/stage.ts';
import type { Sheet } from '../art.ts';
import { addSprites } from '../art.ts';

export type SceneryName = Land | 'storm';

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

export function artOfCourse({ stage, mode }: Course): SceneryName[] {
  return stage ? [stage.land] : mode === rush ? ['storm'] : [];
}
