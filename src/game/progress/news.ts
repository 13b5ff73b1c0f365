/** What the player is told once, however many quick retries come first. */

import type { Contest } from '../attempts/contest.ts';
import { courseRecord } from '../save/courses.ts';
import { FULL_SPEED, TOLD } from '../save/limits.ts';
import { type Change, modeKey, type Save } from '../save/save.ts';
import { BIRDS, type Bird, featsOf, isUnlocked } from './birds.ts';
import { stagesFinished } from './feathers.ts';

const STRUGGLING_RUNS = 5;
const STRUGGLING_BELOW = 2;
export const SLOWER_SPEED = 70;

const eggKey = ({ id }: Bird): string => `egg ${id}`;

/** The birds that the player has earned, and has not yet seen hatch. */
export function eggsWaiting(save: Save): Bird[] {
  const feats = featsOf(save);
  return BIRDS.filter((bird) => bird.needs && isUnlocked(bird, feats) && save.news[eggKey(bird)] !== TOLD);
}

export function hatch(birds: readonly Bird[]): Change {
  return () => ({ news: Object.fromEntries(birds.map((bird) => [eggKey(bird), TOLD])) });
}

/** Five scores in a row were under 2. */
function isStruggling(save: Save, { kind, course, speed }: Contest): boolean {
  const runs = save.recent[modeKey(course.mode, speed)]?.slice(-STRUGGLING_RUNS) ?? [];
  // A fixed course keeps only its tries and its best.
  const { tries, score } = courseRecord(save, course, speed);
  const lowRuns =
    kind === 'fresh'
      ? runs.filter((run) => run.score < STRUGGLING_BELOW).length
      : score < STRUGGLING_BELOW
        ? tries
        : 0;
  return kind !== 'practice' && !course.terrain && lowRuns >= STRUGGLING_RUNS;
}

export type Offer = 'slower' | 'journey';

/** The help that a struggling player has not been offered yet: a slower flight, and the Journey's first stage. */
export function offersFor(save: Save, contest: Contest): Offer[] {
  const isOfUse = {
    slower: contest.speed === FULL_SPEED,
    journey: contest.kind === 'fresh' && !stagesFinished(save),
  };
  const offers = (['journey', 'slower'] as const).filter((offer) => isOfUse[offer] && !save.news[offer]);
  return isStruggling(save, contest) ? offers : [];
}

export function makeOffers(offers: readonly Offer[]): Change {
  return () => ({ news: Object.fromEntries(offers.map((offer) => [offer, TOLD])) });
}

/** More would crowd a small phone. The others hatch after the next flight. */
const MOST_NEW_BIRDS = 4;

export interface News {
  newBirds: Bird[];
  offers: Offer[];
}

/** Birds that have yet to hatch, or else the easier flight that was on offer when this one ended. */
export function newsAfter(atEnd: Save, save: Save, contest: Contest): News {
  const isReal = contest.kind !== 'practice' && contest.kind !== 'trial';
  const newBirds = isReal ? eggsWaiting(save).slice(0, MOST_NEW_BIRDS) : [];
  return { newBirds, offers: newBirds.length ? [] : offersFor(atEnd, contest) };
}
