/** The player against one friend on one course. */

import { compareFlights } from '../flight/flight.ts';
import type { Course } from '../rules/course.ts';
import { courseKey, courseRecord, firstFinish } from '../save/courses.ts';
import type { Flight, FlockBird, Save } from '../save/save.ts';
import { everyBirdOn, friendsOn } from './flock.ts';

export interface Duel {
  friend: FlockBird;
  /** The player's best here. */
  mine: Flight;
  standing: 'unflown' | 'behind' | 'level' | 'ahead';
  /** Nothing can change it now: the player has finished this Daily, or already has more crashes. */
  isSettled: boolean;
  /** Whether the tally holds this round as it stands, or why not. */
  round: 'counted' | 'unsent' | 'otherSpeed';
}

/** The player's best that has gone out in a link. Only sending, or a link, puts their own tag in a flock. */
export function sentOn(save: Save, birds: readonly FlockBird[], speed: number): FlockBird | undefined {
  return birds.find((bird) => save.tags[bird.tag] && bird.speed === speed);
}

function duelWith(friend: FlockBird, save: Save, course: Course, speed: number): Duel {
  const underway = save.underway[courseKey(course, speed)];
  const finish = course.mode.dated ? firstFinish(save, course) : undefined;
  const isLost =
    !finish && friend.score === course.gates && Number(underway?.crashes) > Number(friend.crashes);
  const mine = isLost ? underway : (finish ?? courseRecord(save, course, speed));
  const sent = sentOn(save, everyBirdOn(save, course), speed);
  const lead = Math.sign(compareFlights(mine, friend));
  return {
    friend,
    mine,
    standing: mine.flaps ? (['behind', 'level', 'ahead'] as const)[lead + 1] : 'unflown',
    isSettled: !!finish || isLost,
    round:
      friend.speed !== speed ? 'otherSpeed' : sent && compareFlights(sent, mine) >= 0 ? 'counted' : 'unsent',
  };
}

/** With each friend on the course, the best first. A friend's run at the player's own speed is the one that counts. */
export function duelsOn(save: Save, course: Course, speed: number): Duel[] {
  const friends = friendsOn(save, course);
  const atSpeed = new Set(friends.filter((friend) => friend.speed === speed).map(({ tag }) => tag));
  return friends
    .filter((friend) => friend.speed === speed || !atSpeed.has(friend.tag))
    .map((friend) => duelWith(friend, save, course, speed));
}

/** The one to tell of after a run: the best friend whom a new best beats, or else the next to catch. */
export function duelToTell(duels: readonly Duel[], isRecord: boolean): Duel | undefined {
  const beaten = duels.find(({ standing }) => standing === 'ahead');
  return (isRecord && beaten) || (duels.findLast(({ standing }) => standing !== 'ahead') ?? beaten);
}
