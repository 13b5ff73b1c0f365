/** Chooses the sentences that tell of birds, dares and duels. */

import { crashesOfFinish } from '../../game/flight/flight.ts';
import { placeAmong } from '../../game/flight/ranking.ts';
import type { Duel, Round } from '../../game/flock/duel.ts';
import type { Tally } from '../../game/flock/tally.ts';
import { seedsOn } from '../../game/progress/feathers.ts';
import type { Course } from '../../game/rules/course.ts';
import { FULL_SPEED } from '../../game/save/limits.ts';
import type { Flight, FlockBird } from '../../game/save/schema.ts';
import type { Heading } from '../heading.ts';
import type { Words } from '../words/words.ts';

/** A longer name does not fit in a heading's big line beside the score. */
const LONGEST_BIG_NAME = 8;

/** A bird that flew with speed assist says so wherever it is named. */
export function birdName(words: Words, { name, speed }: Pick<FlockBird, 'name' | 'speed'>): string {
  const shown = name || words.nameless;
  return speed < FULL_SPEED ? words.slowerBird({ name: shown, speed: words.format.percent(speed) }) : shown;
}

/** The one figure for a flight: its gates, its crashes on a stage, or how far it came on one left unfinished. */
export function figureText(course: Course, flight: Flight): string {
  return `${crashesOfFinish(course, flight) ?? (course.stage ? `${flight.score}/${course.gates}` : flight.score)}`;
}

export function scoresText(words: Words, course: Course, first: Flight, second: Flight): string {
  return words.duel.scores({ first: figureText(course, first), second: figureText(course, second) });
}

export function flightText(words: Words, course: Course, flight: Flight): string {
  const count = crashesOfFinish(course, flight);
  return count === undefined ? words.duel.gates({ count: flight.score }) : words.journey.crashes({ count });
}

export function dareHeading(words: Words, course: Course, flight: Flight, name: string): Heading {
  const { duel } = words;
  const count = crashesOfFinish(course, flight);
  const nameLength = name.length > LONGEST_BIG_NAME ? 'long' : 'short';
  const byScore = flight.score < course.gates ? duel.beatScore : duel.matchScore;
  const byCrashes = count ? duel.beatCrashes({ name, count }) : duel.matchCrashes({ name });
  const [before, big] = (
    count === undefined ? byScore({ name, nameLength, score: flight.score }) : byCrashes
  ).split('\n');
  if (course.stage && count === undefined) return { before, big, after: duel.unfinished({ name }) };
  const { seeds } = flight;
  return {
    before,
    big,
    after:
      seeds === undefined ? undefined : words.journey.feathers.seeds({ count: seeds, of: seedsOn(course) }),
  };
}

/** `isFromStorage` is for the flight that put the player ahead. */
export function duelHeading(
  words: Words,
  course: Course,
  { standing, mine, friend }: Duel,
  name: string,
  isFromStorage = false,
): Heading {
  const { duel } = words;
  const before = duel.standings[
    standing === 'behind' || standing === 'level' ? standing : isFromStorage ? 'won' : 'ahead'
  ]({ name });
  const [first, second] = standing === 'behind' ? [friend, mine] : [mine, friend];
  if (!course.stage) return { before, big: scoresText(words, course, first, second) };

  // As a score, a win by 0 crashes to 1 would read as a loss.
  const big = flightText(words, course, first);
  const count = second.crashes ?? 0;
  if (standing === 'level') return { before, big };
  if (first.score === second.score && first.crashes === second.crashes)
    return { before, big, after: duel.onSeeds({ first: first.seeds ?? 0, second: second.seeds ?? 0 }) };
  if (standing === 'behind') return { before, big, after: duel.youHad({ count }) };
  return {
    before,
    big,
    after: friend.score < course.gates ? duel.unfinished({ name }) : duel.friendHad({ name, count }),
  };
}

/** The tally so far, and why this round is not in it. */
export function tallyLines({ duel }: Words, tally: Tally | undefined, round: Round = 'counted'): string[] {
  return [
    ...(tally ? [(tally.tied ? duel.tallyWithTies : duel.tally)(tally)] : []),
    ...(round === 'counted' ? [] : [duel.rounds[round]]),
  ];
}

/** Equal scores share a place. It is empty with nobody to rank among. */
export function rankText({ hud }: Words, rivals: readonly number[], score: number): string {
  const place = placeAmong(
    rivals.map((other) => ({ score: other })),
    { score },
  );
  if (!rivals.length) return '';
  return rivals.includes(score) ? hud.tiedRank({ place }) : hud.rank({ place, of: rivals.length + 1 });
}
