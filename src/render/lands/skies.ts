import type { StageId } from '../../game/stages/journey/lands.ts';
import type { SpriteName } from '../art.ts';
import type { WeatherName } from '../landscape.ts';

/** Three colours, how strongly stars and windows shine, and what falls. `clouds` takes the place of the land's furthest layer. */
type StageSky = [
  zenith: string,
  horizon: string,
  light: string,
  night: number,
  more?: { weather?: WeatherName; clouds?: SpriteName },
];

/** Each stage's hour and weather. */
export const SKIES: Record<StageId, StageSky> = {
  'first-flight': ['#3aa6ee', '#b2ecf8', '#ffffff', 0],
  breadcrumbs: ['#6f9cf6', '#ffdcec', '#fff0f6', 0, { weather: 'blossom' }],
  elevators: ['#584eaa', '#ffb082', '#f4b4b0', 0.5],
  'rush-hour': ['#5a7096', '#c0ccd8', '#b4c0d4', 0.2, { weather: 'rain' }],
  'wasps-nest': ['#2ea0a4', '#fff0a8', '#fff0b4', 0],

  'beach-ball': ['#1eb0e4', '#e8ffe2', '#ffffff', 0],
  limbo: ['#7a78e0', '#ffd0a0', '#ffdcc4', 0],
  rally: ['#101c50', '#3c64a0', '#6078b8', 1],
  'high-tide': ['#34566e', '#a4c4c0', '#98b4bc', 0.2, { weather: 'rain' }],
  riptide: ['#50328c', '#ff9c8c', '#e8a0b4', 0.4],

  'warm-air': ['#3c94dc', '#fff0c0', '#ffffff', 0],
  'sinking-sands': ['#d65c70', '#ffe296', '#ffffff', 0],
  whirligig: ['#1c1458', '#7c54a8', '#8c78c8', 1],
  sandstorm: ['#a06848', '#f0c488', '#f0d0a8', 0, { weather: 'sand' }],
  'wind-tunnel': ['#2c6c8c', '#ffc8b0', '#e0c0d0', 0.4],

  bungee: ['#2870dc', '#d0f0ff', '#ffffff', 0],
  trampoline: ['#3458c8', '#ffd6e8', '#ffffff', 0, { weather: 'snow' }],
  switchback: ['#6c48a8', '#ffc088', '#ffc8b4', 0.3],
  avalanche: ['#4c5878', '#a8b4cc', '#b0b8d4', 0.2, { weather: 'blizzard' }],
  'black-run': ['#0c1440', '#385498', '#6880c4', 1],

  halo: ['#0a0a28', '#22366c', '#ffffff', 1],
  lamplight: ['#081c2c', '#1c5060', '#c8f0f0', 1, { weather: 'snow' }],
  'slow-sand': ['#180a30', '#54307c', '#ffd8ff', 1, { clouds: 'auroraRose' }],
  homecoming: ['#202868', '#d8849c', '#ffd0dc', 0.6, { clouds: 'highClouds' }],
  midnight: ['#020210', '#141c40', '#8890c8', 1, { weather: 'blizzard' }],
};
