/** Each land, the storm and the pieces have a sheet of their own, so a stage downloads only what it shows. */

import places from '../../../assets/scenery/places.json';
import { rush } from '../../game/modes/rush.ts';
import type { Course } from '../../game/rules/course.ts';
import type { Land } from '../../game/stages/stage.ts';
import type { Sheet } from '../art.ts';
import { addSprites } from '../art.ts';

export type SceneryName = keyof typeof places;

const URLS = import.meta.glob<string>('../../../assets/scenery/*.webp', {
  eager: true,
  query: '?no-inline',
  import: 'default',
});

export function addSceneryArt(sheet: Sheet, name: SceneryName): Promise<Sheet> {
  return addSprites(sheet, URLS[`../../../assets/scenery/${name}.webp`], places[name]);
}

/** The page itself holds the town. */
export function artOfLands(lands: readonly Land[]): SceneryName[] {
  return ['pieces', ...lands.filter((land) => land !== 'town')];
}

export function artOfCourse({ stage, mode }: Course): SceneryName[] {
  return stage ? artOfLands([stage.land]) : mode === rush ? ['storm'] : [];
}
