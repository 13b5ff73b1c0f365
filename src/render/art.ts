import places from '../../assets/sheet.json';
import sheetUrl from '../../assets/sheet.png?inline';
import { SpriteSheet } from './canvas/sprite-sheet.ts';

export type SpriteName = keyof typeof places;
export type Sheet = SpriteSheet<SpriteName>;

/** World pixels per pixel of art. */
export const ART_PIXEL = 2;
export const INK = '#2b1b3d';

/** Back to front. Menus lie between the score and the iris. */
export const DEPTH = {
  sky: 0,
  backdrop: 1,
  pipes: 2,
  land: 3,
  ghosts: 4,
  scarf: 5,
  birds: 6,
  effects: 7,
  score: 8,
  iris: 20,
};

export async function loadSheet(): Promise<Sheet> {
  const image = new Image();
  image.src = sheetUrl;
  await image.decode();
  return new SpriteSheet(image, places);
}

/** A look from a newer version shows as the first bird. */
export function birdSprite(sheet: Sheet, look: number): SpriteName {
  const name = `bird${look}`;
  return sheet.has(name) ? name : 'bird0';
}

/** The art pixels that cover a length of world. */
export function inArtPixels(length: number): number {
  return Math.ceil(length / ART_PIXEL);
}
