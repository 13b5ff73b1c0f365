import type birdPlaces from '../../assets/birds.json';
import type morePlaces from '../../assets/more-sheet.json';
import type sceneryPlaces from '../../assets/scenery/places.json';
import places from '../../assets/sheet.json';
import { SpriteSheet } from '../canvas/sprite-sheet.ts';

type NamesIn<Places> = Places extends object ? keyof Places : never;

/** A course waits for these, but not for the sprites that come with the last part of the game. */
export type ScenerySprite = NamesIn<(typeof sceneryPlaces)[keyof typeof sceneryPlaces]>;
export type SpriteName = ScenerySprite | NamesIn<typeof places | typeof birdPlaces | typeof morePlaces>;
export type Sheet = SpriteSheet<SpriteName>;

/** What there is of each bird. */
export type BirdSprite = 'bird' | 'moods' | 'feather' | 'egg';

export const INK = '#2b1b3d';

/** Back to front. Menus lie between the score and the iris. */
export const DEPTH = {
  sky: 0,
  backdrop: 1,
  pipes: 2,
  land: 3,
  debris: 4,
  ghosts: 4,
  scarf: 5,
  birds: 6,
  effects: 7,
  score: 8,
  iris: 20,
};

export async function loadSheet(): Promise<Sheet> {
  // It is the last thing in the page, and may still be on its way.
  if (document.readyState === 'loading')
    await new Promise((resolve) => addEventListener('DOMContentLoaded', resolve));
  const image = document.getElementById('sheet') as HTMLImageElement;
  await image.decode();
  image.remove();
  return new SpriteSheet<SpriteName>().add(image, places);
}

/** A bitmap costs less to draw than an element, which counts when a giant throws hundreds of sprites. */
export async function loadImage(src: string): Promise<ImageBitmap> {
  const image = Object.assign(new Image(), { src });
  await image.decode();
  return createImageBitmap(image);
}

/** A look that has not loaded, or is from a newer version, shows as the first bird. */
export function birdSprite(sheet: Sheet, look: number, kind: BirdSprite = 'bird'): SpriteName {
  const name = kind + look;
  return sheet.has(name) ? name : `${kind}0`;
}
