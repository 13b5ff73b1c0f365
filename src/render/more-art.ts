import url from '../../assets/more-sheet.webp?no-inline';
import { loadImage, type Sheet } from './art.ts';
import { addBirds } from './bird-art.ts';

/** The sprites that the first screen does not show. */
export async function addMoreArt(sheet: Sheet): Promise<Sheet> {
  const [image, places] = await Promise.all([
    loadImage(url),
    import('../../assets/more-sheet.json'),
    addBirds(sheet),
  ]);
  return sheet.add(image, places.default);
}
