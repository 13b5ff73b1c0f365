import places from '../../assets/birds.json';
import url from '../../assets/birds.webp?no-inline';
import { loadImage, type Sheet } from './art.ts';

/** Every bird but the first, which is in the page. They have a sheet of their own, since a link shows the friend's at once. */
export async function addBirds(sheet: Sheet): Promise<Sheet> {
  return sheet.add(await loadImage(url), places);
}
