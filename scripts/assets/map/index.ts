import { smallLandmarks } from '../landmarks/index.ts';
import type { Picture } from '../picture.ts';
import { strike } from '../strike.ts';
import { country } from './country.ts';
import { lairs } from './lairs.ts';

/** It fits the largest landmark beside its stop on the narrowest phone. */
const LANDMARK_SCALE = 0.4;

export function map(): Record<string, Picture[]> {
  const sprites: Record<string, Picture[]> = { ...lairs(), mapCage: strike().cage.slice(0, 1) };
  for (const [name, picture] of Object.entries(country())) sprites[name] = [picture];
  for (const [id, picture] of Object.entries(smallLandmarks(LANDMARK_SCALE)))
    sprites[`${id}Stop`] = [picture];
  return sprites;
}
