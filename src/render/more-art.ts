import places from '../../assets/more-sheet.json';
import url from '../../assets/more-sheet.webp?inline';
import { decodeImage, type Sheet } from './art.ts';

/** The sprites that the first screen does not show. */
export async function addMoreArt(sheet: Sheet): Promise<void> {
  sheet.add(await decodeImage(url), places);
}
