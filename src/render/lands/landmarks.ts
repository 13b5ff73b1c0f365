import type { StageId } from '../../game/stages/journey/lands.ts';
import type { ScenerySprite } from '../art.ts';

/** What each stage is known by. */
export const LANDMARKS = {
  'first-flight': 'windmill',
  breadcrumbs: 'launchPad',
  elevators: 'clockTower',
  'rush-hour': 'waterTower',
  'wasps-nest': 'hiveOak',
  'beach-ball': 'bigWheel',
  limbo: 'submarine',
  rally: 'galleon',
  'high-tide': 'lighthouse',
  riptide: 'sandcastle',
  'warm-air': 'balloon',
  'sinking-sands': 'pyramids',
  whirligig: 'palace',
  sandstorm: 'skeleton',
  'wind-tunnel': 'stoneArch',
  bungee: 'viaduct',
  trampoline: 'tallSnowman',
  switchback: 'pagoda',
  avalanche: 'chalet',
  'black-run': 'skiJump',
  halo: 'standingStones',
  lamplight: 'igloo',
  'slow-sand': 'observatory',
  homecoming: 'icePalace',
  midnight: 'radioDish',
} as const satisfies Record<StageId, ScenerySprite>;
