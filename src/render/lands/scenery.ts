/** What each land, and the storm, is made of. */

import { rush } from '../../game/modes/rush.ts';
import { GROUND_Y } from '../../game/rules/constants.ts';
import type { Course } from '../../game/rules/course.ts';

import { mapValues } from '../../game/save/save.ts';
import { landAlong } from '../../game/stages/sections.ts';
import type { Land } from '../../game/stages/stage.ts';
import { type Daylight, NOON } from '../daylight.ts';
import { stars } from '../hours.ts';
import type { Scenery } from '../landscape.ts';
import { SKY_LAYERS } from '../landscape.ts';

const HAZE = 0.42;

/** These sprites are drawn in their own light already, so only the sky is chosen. */
function under(zenith: number[], horizon: number[], night = 0): Daylight {
  return { ...NOON, key: `${zenith} ${horizon}`, zenith, horizon, night, paintStars: stars(night) };
}

export const SCENERY: Record<Land, Scenery> = {
  town: { daylight: NOON, layers: SKY_LAYERS, ground: 'land', pipe: 'pipe' },
  coast: {
    daylight: under([30, 176, 228], [232, 255, 226]),
    layers: [
      ['coastClouds', 230, 0.03],
      ['coastSea', GROUND_Y, 0.08],
      ['coastSurf', GROUND_Y, 0.2],
      ['coastBeach', GROUND_Y, 0.45],
    ],
    ground: 'coastGround',
    pipe: 'coastPipe',
  },
  desert: {
    daylight: under([214, 92, 112], [255, 226, 150]),
    layers: [
      ['desertWisps', 190, 0.03],
      ['desertMesas', GROUND_Y, 0.08],
      ['desertDunes', GROUND_Y, 0.2],
      ['desertScrub', GROUND_Y, 0.45],
    ],
    ground: 'desertGround',
    pipe: 'desertPipe',
  },
  peaks: {
    daylight: under([52, 88, 200], [255, 214, 232]),
    layers: [
      ['peaksSummits', GROUND_Y, 0.04],
      ['peaksRidge', GROUND_Y, 0.1],
      ['peaksFarForest', GROUND_Y, 0.22],
      ['peaksForest', GROUND_Y, 0.45],
    ],
    ground: 'peaksGround',
    pipe: 'peaksPipe',
  },
  aurora: {
    daylight: under([10, 10, 40], [34, 54, 108], 1),
    layers: [
      ['auroraCurtains', 250, 0.03],
      ['auroraFells', GROUND_Y, 0.08],
      ['auroraLake', GROUND_Y, 0.2],
      ['auroraCamp', GROUND_Y, 0.45],
    ],
    ground: 'auroraGround',
    pipe: 'auroraPipe',
  },
};

/** Its zenith is the colour of the highest clouds, so that they have no top edge in a tall window. */
export const STORM: Scenery = {
  daylight: { ...under([27, 40, 88], [112, 128, 156]), near: 'rgb(222,232,240)', soil: 'rgb(150,160,196)' },
  layers: [
    ['stormOvercast', 160, 0.07],
    ['stormBank', GROUND_Y, 0.12],
    ['stormTown', GROUND_Y - 4, 0.2],
    ['stormBushes', GROUND_Y, 0.45],
  ],
  ground: 'land',
  pipe: 'pipe',
};

/** A haze of its own horizon quietens each land behind a flight. The map shows it at full strength. */
const IN_FLIGHT = mapValues(SCENERY, (scenery) => {
  const { daylight } = scenery;
  return { ...scenery, daylight: { ...daylight, haze: `rgba(${daylight.horizon},${HAZE})` } };
});

/** At a distance along a course. Undefined for a course that follows the town's hours. */
export function sceneryOf(course: Course | undefined, distance: number): Scenery | undefined {
  if (!course?.terrain) return course?.mode === rush ? STORM : undefined;
  return IN_FLIGHT[landAlong(course.terrain, distance)];
}
