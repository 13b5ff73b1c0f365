import { SKY_OPENING } from '../../stages/gate.ts';
import { ATTACK_GATES, DEFEAT_GATES, ENTRANCE_GATES, type GiantName } from '../../stages/giants/giant.ts';
import type { Land, Stage } from '../../stages/stage.ts';
import { JOIN } from '../stretch.ts';

/** In the order in which they are flown. `heights` are the restarts through the entrance and the attacks of its giant. */
export const DRILLS: { land: Land; giant: GiantName; heights: number[] }[] = [
  {
    land: 'town',
    giant: 'crane',
    heights: [220, 210, 180, 200, 290, 280, 240, 210, 140, 140, 190, 210, 265, 260],
  },
  {
    land: 'coast',
    giant: 'whale',
    heights: [220, 200, 160, 190, 240, 270, 240, 230, 120, 150, 220, 210, 140, 170],
  },
  {
    land: 'desert',
    giant: 'worm',
    heights: [220, 210, 190, 180, 250, 260, 200, 150, 220, 270, 190, 100, 220, 310],
  },
  {
    land: 'peaks',
    giant: 'avalanche',
    heights: [220, 200, 190, 170, 170, 160, 200, 240, 170, 110, 170, 215, 170, 135],
  },
  {
    land: 'aurora',
    giant: 'hawk',
    heights: [200, 190, 170, 170, 230, 240, 165, 190, 200, 150, 150, 175, 210, 200],
  },
];

/** The giant of a land, by that land's place, over open sky until it has gone. It is as strong as it is long. */
export function drillStage(place: number, attacks: number): Stage {
  const { land, giant, heights } = DRILLS[place];
  const restarts = [
    ...heights.slice(0, ENTRANCE_GATES + attacks * ATTACK_GATES),
    ...Array(DEFEAT_GATES + 1).fill(JOIN.y),
  ];
  return {
    land,
    gates: restarts.map((y) => ({ y, opening: SKY_OPENING, shape: 'sky' })),
    pieces: [{ kind: giant, gate: 0, attacks, strength: attacks }],
  };
}
