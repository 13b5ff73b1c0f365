import { longestStreak } from '../calendar/streak.ts';
import { bestOf } from '../save/courses.ts';
import type { Save } from '../save/save.ts';
import { JOURNEY_LANDS, LAST_STAGES } from '../stages/journey/lands.ts';
import { stagesFinished } from './feathers.ts';

/** What birds are earned by. Each number only ever grows, so an unlock cannot be lost. */
export interface Feats {
  score: number;
  streak: number;
  grazes: number;
  friendsBeaten: number;
  stages: number;
}

/** The bird that a land names is earned with that land's last stage. */
function landBird<Id extends string>(id: Id): { id: Id; feat: 'stages'; needs: number } {
  return { id, feat: 'stages', needs: LAST_STAGES[JOURNEY_LANDS.findIndex(({ bird }) => bird === id)] };
}

/** A bird's index is its look in saves and links, and the number of its file of art. Only ever append. */
export const BIRDS = [
  { id: 'pip', feat: 'score', needs: 0 },
  { id: 'ruby', feat: 'score', needs: 10 },
  { id: 'jazz', feat: 'score', needs: 20 },
  { id: 'hoot', feat: 'streak', needs: 3 },
  { id: 'waddles', feat: 'grazes', needs: 25 },
  { id: 'mango', feat: 'friendsBeaten', needs: 1 },
  { id: 'ace', feat: 'score', needs: 30 },
  { id: 'ember', feat: 'score', needs: 40 },
  landBird('penny'),
  landBird('coco'),
  landBird('dusty'),
  landBird('yodel'),
  landBird('nova'),
] as const satisfies { id: string; feat: keyof Feats; needs: number }[];

export type Bird = (typeof BIRDS)[number];

export function featsOf(save: Save): Feats {
  return {
    score: Object.values(save.bests).reduce((a, b) => Math.max(a, b), bestOf(Object.values(save.courses))),
    streak: longestStreak(save.days),
    stages: stagesFinished(save),
    grazes: save.counts.grazes ?? 0,
    friendsBeaten: save.counts.friendsBeaten ?? 0,
  };
}

export function isUnlocked({ feat, needs }: Bird, feats: Feats): boolean {
  return feats[feat] >= needs;
}

/** The locked bird whose goal is furthest along, if any is left. */
export function nearestEgg(feats: Feats): Bird | undefined {
  const share = ({ feat, needs }: Bird): number => feats[feat] / needs;
  return BIRDS.filter((bird) => !isUnlocked(bird, feats))
    .sort((a, b) => share(b) - share(a))
    .at(0);
}
