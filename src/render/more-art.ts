import morePlaces from '../../assets/more-sheet.json';
import moreUrl from '../../assets/more-sheet.webp?no-inline';
import type { Sheet } from './art.ts';
import { addSprites } from './art.ts';

/** The sprites that the first screen does not show. */
export function addMoreArt(sheet: Sheet): Promise<Sheet> {
  return addSprites(sheet, moreUrl, morePlaces);
}
