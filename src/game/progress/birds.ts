import type { Moment } from '../calendar/dates.ts';
import { longestStreak, streaks } from '../calendar/streak.ts';
import { bestOnFixedCourse, onOneLife } from '../save/courses.ts';
import { dailyFinishes } from '../save/daily-progress.ts';
import type { Save } from '../save/save.ts';
import { JOURNEY_LANDS, LAST_STAGES } from '../stages/journey/lands.ts';
import { feathersInAll, stagesFinished } from './feathers.ts';
import { CLEAN_PAST } from './terrain-feats.ts';

/** What birds are earned by. Each number only ever grows, so an unlock cannot be lost. */
export interface Feats {
  score: number;
  streak: number;
  grazes: number;
  friendsBeaten: number;
  stages: number;
  flaps: number;
  feathers: number;
  /** Crossed in one Migration. */
  lands: number;
  /** The different ones that were passed with no crash. */
  giants: number;
  dailies: number;
  stagesSent: number;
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
  { id: 'peep', feat: 'flaps', needs: 30 },
  { id: 'quill', feat: 'feathers', needs: 20 },
  { id: 'duchess', feat: 'feathers', needs: 50 },
  { id: 'scout', feat: 'lands', needs: 1 },
  { id: 'skipper', feat: 'lands', needs: 3 },
  { id: 'comet', feat: 'lands', needs: 6 },
  { id: 'rivet', feat: 'giants', needs: 2 },
  { id: 'olaf', feat: 'giants', needs: 5 },
  { id: 'dawn', feat: 'dailies', needs: 10 },
  { id: 'merlin', feat: 'dailies', needs: 28 },
  { id: 'dabs', feat: 'stagesSent', needs: 1 },
] as const satisfies { id: string; feat: keyof Feats; needs: number }[];

export type Bird = (typeof BIRDS)[number];

export function featsOf(save: Save): Feats {
  const { flaps = 0, grazes = 0, friendsBeaten = 0, lands = 0, stagesSent = 0 } = save.counts;
  return {
    score: Math.max(bestOnFixedCourse(save), ...onOneLife(save.bests)),
    streak: longestStreak(save.days),
    stages: stagesFinished(save),
    feathers: feathersInAll(save),
    giants: Object.keys(save.counts).filter((name) => name.startsWith(CLEAN_PAST)).length,
    dailies: dailyFinishes(save).length,
    flaps,
    grazes,
    friendsBeaten,
    lands,
    stagesSent,
  };
}

export function isUnlocked({ feat, needs }: Bird, feats: Feats): boolean {
  return feats[feat] >= needs;
}

/** The look of every hatched bird but one. */
export function otherBirds(save: Save, own: number): number[] {
  const feats = featsOf(save);
  return [...BIRDS.keys()].filter((look) => look !== own && isUnlocked(BIRDS[look], feats));
}

/** How far along each goal is now. A streak that has broken has to begin again. */
export function progressOf(save: Save, now: Moment): Feats {
  return { ...featsOf(save), streak: streaks(save.days, now).current };
}

/** The locked bird whose goal is furthest along, if any is left. A newcomer's is the one for flapping. */
export function nearestEgg(save: Save, now: Moment, among?: readonly (keyof Feats)[]): Bird | undefined {
  const [feats, progress] = [featsOf(save), progressOf(save, now)];
  const share = ({ feat, needs }: Bird): number => progress[feat] / needs;
  return BIRDS.filter((bird) => !isUnlocked(bird, feats) && (among?.includes(bird.feat) ?? true))
    .sort((a, b) => share(b) - share(a) || Number(b.feat === 'flaps') - Number(a.feat === 'flaps'))
    .at(0);
}
