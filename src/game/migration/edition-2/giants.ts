import type { Random } from '../../../engine/random.ts';
import { fightStage } from '../../stages/giants/fights.ts';
import type { GiantName } from '../../stages/giants/giant.ts';
import type { Land, Stage } from '../../stages/stage.ts';
import { bestFirst } from '../stretch.ts';

/** The edition lists its own lands and attacks, so that a later release can add to either. */
export const LAIRS: { land: Land; giant: GiantName }[] = [
  { land: 'town', giant: 'crane' },
  { land: 'coast', giant: 'whale' },
  { land: 'desert', giant: 'worm' },
  { land: 'peaks', giant: 'avalanche' },
  { land: 'aurora', giant: 'hawk' },
];
const ATTACKS = [1, 2, 3, 4];

export type Lair = (typeof LAIRS)[number];

/** No attack comes twice. */
export function drawnFight({ land, giant }: Lair, strength: number, attacks: number, random: Random): Stage {
  return fightStage(land, giant, strength, bestFirst(ATTACKS, random).slice(0, attacks));
}
