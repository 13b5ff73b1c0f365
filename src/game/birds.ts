import type { Moment } from './dates.ts';
import { bestOf } from './save/courses.ts';
import type { Save } from './save/save.ts';
import { streaks } from './streak.ts';

/** Each only ever grows, so an unlock cannot be lost. */
export interface Feats {
  score: number;
  streak: number;
  grazes: number;
  friendsBeaten: number;
}

export interface Bird {
  name: string;
  blurb: string;
  feat: keyof Feats;
  needs: number;
}

/** A bird's index is its look in saves and links, and the number of its file of art. Only ever append. */
export const BIRDS: readonly Bird[] = [
  { name: 'Pip', blurb: 'Small wings, big plans.', feat: 'score', needs: 0 },
  { name: 'Ruby', blurb: 'Up first, home last.', feat: 'score', needs: 10 },
  { name: 'Jazz', blurb: 'Flaps off the beat.', feat: 'score', needs: 20 },
  { name: 'Hoot', blurb: 'Has not slept in days.', feat: 'streak', needs: 3 },
  { name: 'Waddles', blurb: 'Was told penguins cannot fly.', feat: 'grazes', needs: 25 },
  { name: 'Mango', blurb: 'Wins by a beak.', feat: 'friendsBeaten', needs: 1 },
  { name: 'Ace', blurb: 'Never flies without goggles.', feat: 'score', needs: 30 },
  { name: 'Ember', blurb: 'Crashes, burns, comes back.', feat: 'score', needs: 40 },
];

export function featsOf(save: Save, now: Moment): Feats {
  return {
    score: Object.values(save.bests).reduce((a, b) => Math.max(a, b), bestOf(Object.values(save.courses))),
    streak: streaks(save.days, now).longest,
    grazes: save.grazes,
    friendsBeaten: save.friendsBeaten,
  };
}

export function isUnlocked({ feat, needs }: Bird, feats: Feats): boolean {
  return feats[feat] >= needs;
}
