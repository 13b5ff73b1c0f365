/** What the player is told once, however many quick retries come first. */

import type { Entry, Result } from '../attempts/contest.ts';
import { courseRecord } from '../save/courses.ts';
import { FULL_SPEED, SLOWEST_SPEED, TOLD } from '../save/limits.ts';
import { type Change, modeKey, type Save } from '../save/save.ts';
import { BIRDS, type Bird, featsOf, isUnlocked } from './birds.ts';
import { stagesFinished } from './feathers.ts';

const STRUGGLING_RUNS = 5;
const STRUGGLING_BELOW = 2;
const CRASHES_TO_OFFER_HELP = 5;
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
function isStruggling(save: Save, { contest: { kind, course }, speed }: Entry): boolean {
  const runs = save.recent[modeKey(course.mode, speed)]?.slice(-STRUGGLING_RUNS) ?? [];
  // A fixed course keeps only its tries and its best.
  const { tries, score } = courseRecord(save, course, speed);
  const lowRuns =
    kind === 'fresh'
      ? runs.filter((run) => run.score < STRUGGLING_BELOW).length
      : score < STRUGGLING_BELOW
        ? tries
        : 0;
  return !course.terrain && lowRuns >= STRUGGLING_RUNS;
}

export type Offer = 'slower' | 'journey';

/** The help that a struggling player has not been offered yet: a slower flight, and the Journey's first stage. */
export function offersFor(save: Save, entry: Entry): Offer[] {
  const isOfUse = {
    slower: entry.speed === FULL_SPEED,
    journey: entry.contest.kind === 'fresh' && !stagesFinished(save),
  };
  const offers = (['journey', 'slower'] as const).filter((offer) => isOfUse[offer] && !save.news[offer]);
  return isStruggling(save, entry) ? offers : [];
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
export function newsAfter(result: Result, save: Save): News {
  const newBirds = eggsWaiting(save).slice(0, MOST_NEW_BIRDS);
  return { newBirds, offers: newBirds.length ? [] : offersFor(result.save, result) };
}

/** After many crashes at one gate, a slower speed to go on at. */
export function slowerSpeedAfter(crashGates: readonly number[], speed: number): number | undefined {
  const isStuck = crashGates.filter((gate) => gate === crashGates.at(-1)).length >= CRASHES_TO_OFFER_HELP;
  return isStuck ? [SLOWER_SPEED, SLOWEST_SPEED].find((slower) => slower < speed) : undefined;
}
