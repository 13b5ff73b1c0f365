/** The player against one friend on one course. */

import { crashesOfFinish } from '../flight/flight.ts';
import { compareFlights } from '../flight/ranking.ts';
import type { Course } from '../rules/course.ts';
import { courseRecord } from '../save/courses.ts';
import { attemptOn } from '../save/daily-progress.ts';
import type { Flight, FlockBird, Save } from '../save/save.ts';
import { everyBirdOn, friendsOn } from './flock.ts';

export interface Duel {
  friend: FlockBird;
  /** The player's best here. */
  mine: Flight;
  standing: 'unflown' | 'behind' | 'level' | 'ahead';
  /** The speed that the player's flight is recorded under. */
  speed: number;
  /** Nothing can change it now: the player has finished this Daily, or already has more crashes. */
  isSettled: boolean;
}

/** Whether the tally holds a round as it stands, or why not. */
export type Round = 'counted' | 'unsent' | 'otherSpeed';

/** The best run that the player has sent. Their own birds join a flock only when they are sent. */
export function sentOn(save: Save, birds: readonly FlockBird[], speed: number): FlockBird | undefined {
  return birds.find((bird) => save.tags[bird.tag] && bird.speed === speed);
}

export function roundOf(save: Save, course: Course, { friend, mine, speed }: Duel): Round {
  if (friend.speed !== speed) return 'otherSpeed';
  const sent = sentOn(save, everyBirdOn(save, course), speed);
  return sent && compareFlights(sent, mine) >= 0 ? 'counted' : 'unsent';
}

/** With each friend on the course, the best first. A friend's run at the player's own speed is the one that counts. */
export function duelsOn(save: Save, course: Course, chosenSpeed: number): Duel[] {
  const attempt = attemptOn(save, course);
  const speed = attempt?.speed ?? chosenSpeed;
  const friends = friendsOn(save, course);
  const atSpeed = new Set(friends.filter((friend) => friend.speed === speed).map(({ tag }) => tag));
  return friends
    .filter((friend) => friend.speed === speed || !atSpeed.has(friend.tag))
    .map((friend) => {
      const isLost = Number(attempt?.crashes) > (crashesOfFinish(course, friend) ?? Infinity);
      const isSettled = !!attempt?.finishedAt || isLost;
      const mine = attempt && isSettled ? attempt : courseRecord(save, course, speed);
      const lead = Math.sign(compareFlights(mine, friend));
      const standing = mine.flaps ? (['behind', 'level', 'ahead'] as const)[lead + 1] : 'unflown';
      return { friend, mine, speed, standing, isSettled };
    });
}

/** The duel to tell of: the best friend whom a new best beats, or else the best friend of all. */
export function duelToTell(duels: readonly Duel[], isRecord: boolean): Duel | undefined {
  return (isRecord && duels.find(({ standing }) => standing === 'ahead')) || duels.at(0);
}
