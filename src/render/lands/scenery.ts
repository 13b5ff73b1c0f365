/** What each land, and the storm, is made of. */

import { GROUND_Y } from '../../game/rules/constants.ts';
import { mapValues } from '../../game/save/save.ts';
import type { JourneyStage } from '../../game/stages/journey/index.ts';
import type { Land } from '../../game/stages/stage.ts';
import { css, type Daylight, mix, NOON, type Rgb } from '../daylight.ts';
import { stars } from '../hours.ts';
import { type Scenery, SKY_LAYERS } from '../landscape.ts';
import { SKIES } from './skies.ts';

const WHITE = [255, 255, 255];
/** How much of a stage's light falls on its ground, and on its pipes, which must stay easy to see. */
const ON_SOIL = 0.7;
const ON_PIPES = 0.15;
const HAZE = 0.42;

/** These sprites are drawn in their own light already, so only the sky is chosen. */
export function under(zenith: Rgb, horizon: Rgb, night = 0): Daylight {
  return { ...NOON, key: `${zenith} ${horizon}`, zenith, horizon, night, paintStars: stars(night) };
}

export const SCENERY: Record<Land, Scenery> = {
  town: { daylight: NOON, layers: SKY_LAYERS, ground: 'land', pipe: () => 'pipe' },
  coast: {
    daylight: under([30, 176, 228], [232, 255, 226]),
    layers: [
      ['coastClouds', 230, 0.03],
      ['coastSea', GROUND_Y, 0.08],
      ['coastSurf', GROUND_Y, 0.2],
      ['coastBeach', GROUND_Y, 0.45],
    ],
    ground: 'coastGround',
    pipe: () => 'coastPipe',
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
    pipe: () => 'desertPipe',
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
    pipe: () => 'peaksPipe',
  },
  aurora: {
    daylight: under([10, 10, 40], [34, 54, 108], 1),
    layers: [
      ['auroraCurtains', 250, 0.03],
      ['auroraFells', GROUND_Y, 0.08],
      ['auroraLake', GROUND_Y, 0.2],
      ['auroraFirs', GROUND_Y, 0.45],
    ],
    ground: 'auroraGround',
    pipe: () => 'auroraPipe',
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
  pipe: () => 'pipe',
  weather: 'storm',
};

/** A haze of its own horizon quietens a land behind a flight. */
export function hazy(daylight: Daylight): Daylight {
  return { ...daylight, haze: `rgba(${daylight.horizon},${HAZE})` };
}

export const IN_FLIGHT: Record<Land, Scenery> = mapValues(SCENERY, (scenery) => ({
  ...scenery,
  daylight: hazy(scenery.daylight),
}));

function rgb(hex: string): Rgb {
  return [1, 3, 5].map((at) => Number.parseInt(hex.slice(at, at + 2), 16));
}

/** A stage of the Journey is its land at an hour of its own. */
export function stageScenery({ id, stage }: JourneyStage): Scenery {
  const [zenith, horizon, far, night, { weather, clouds } = {}] = SKIES[id];
  const land = SCENERY[stage.land];
  const [[furthest, bottom, pace], ...nearer] = land.layers;
  const [soil, near] = [ON_SOIL, ON_PIPES].map((share) => css(mix(WHITE, rgb(far), share)));
  return {
    ...land,
    daylight: hazy({ ...under(rgb(zenith), rgb(horizon), night), key: id, far, soil, near }),
    layers: [[clouds ?? furthest, bottom, pace], ...nearer],
    weather,
  };
}
