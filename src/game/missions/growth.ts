/** What the missions have to show: how far the tree has grown, and what has come to it. */

import { BIRDS, featsOf, isUnlocked } from '../progress/birds.ts';
import type { Save } from '../save/schema.ts';
import { MISSIONS } from './list.ts';
import { missionsDone } from './missions.ts';
import { TOYS, type ToyName, type Tree } from './tree.ts';

/** The birds that each bough has room for, the lowest first, on a tree of one bough, of two, and so on. */
const BOUGHS = [[2], [4, 2], [6, 4, 2], [6, 6, 4, 2], [6, 6, 6, 4, 2]];
/** The missions after which it has that many boughs. */
const BOUGH_AFTER = [0, 3, 12, 24, 39];
const MISSIONS_A_SPURT = 3;

/** A flock that outgrows its tree gets more boughs early, but no leaves for them. */
export function treeOf(save: Save): Tree {
  const done = missionsDone(save);
  const feats = featsOf(save);
  const birds = [...BIRDS.keys()].filter((look) => isUnlocked(BIRDS[look], feats));
  const size = Math.max(
    BOUGH_AFTER.findLastIndex((needed) => needed <= done),
    BOUGHS.findIndex((boughs) => boughs.reduce((room, more) => room + more) >= birds.length),
    // A sapling has no trunk to hang a trophy on.
    Math.min(1, Object.keys(save.trophies).length),
  );
  return {
    boughs: BOUGHS[size],
    fullness: Math.min(1, (done - (done % MISSIONS_A_SPURT)) / MISSIONS.length),
    toys: (Object.keys(TOYS) as ToyName[]).filter((toy) => TOYS[toy] <= done),
    birds,
  };
}
