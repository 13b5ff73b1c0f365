import type { Random } from '../../engine/random.ts';
import { classic } from '../modes/classic.ts';
import { type Course, freshCourse } from '../rules/course.ts';
import type { Challenge } from './contest.ts';
import { fixedChallenge } from './fixed.ts';

/** A new course to set a score on. It stays for every try, as it will for the friend. */
export function rematchChallenge({ mode }: Course, friend: string, random: Random): Challenge {
  const fixed = fixedChallenge(freshCourse(Number.isFinite(mode.gates) ? classic : mode, random));
  return (speed, now) => ({ ...fixed(speed, now), rematchWith: friend });
}
