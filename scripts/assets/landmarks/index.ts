import { mapValues } from '../../../src/game/save/save.ts';
import type { StageId } from '../../../src/game/stages/journey/lands.ts';
import type { Land } from '../../../src/game/stages/stage.ts';
import { LANDMARKS } from '../../../src/render/lands/landmarks.ts';
import { Picture } from '../picture.ts';
import { aurora } from './aurora.ts';
import { coast } from './coast.ts';
import { desert } from './desert.ts';
import { peaks } from './peaks.ts';
import { rasterise } from './sketch.ts';
import { town } from './town.ts';

const BY_LAND = { town, coast, desert, peaks, aurora };
const DRAWINGS = { ...town, ...coast, ...desert, ...peaks, ...aurora };

/** Each landmark as scenery, and apart from it whatever is lamp yellow, which shines by night. */
export function landmarks(land: Land): Record<string, Picture[]> {
  const sprites: Record<string, Picture[]> = {};
  for (const [name, shapes] of Object.entries(BY_LAND[land])) {
    // Ink is kept for what a bird can hit.
    const picture = rasterise(shapes, 1).outlined('u');
    sprites[name] = [picture];
    sprites[`${name}Lights`] = [
      new Picture(picture.width, picture.height, (x, y) => picture.at(x, y) === 'l' && 'l'),
    ];
  }
  return sprites;
}

/** For the map. At a scale of 1, the largest is about 100 pixels each way. */
export function smallLandmarks(scale: number): Record<StageId, Picture> {
  return mapValues(LANDMARKS, (name) => rasterise(DRAWINGS[name], scale).outlined());
}
