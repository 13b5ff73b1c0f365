import { Flyer } from './flyer.ts';
import { unpackFlaps } from './link/flaps.ts';
import type { Racer } from './race.ts';
import { type Contest, courseRecord, friendsOn } from './save/records.ts';
import { type FlockBird, FULL_SPEED, type Save } from './save/save.ts';

/** A bird that flew with speed assist says so wherever it is named. */
export function labelOf({ name, speed }: Pick<FlockBird, 'name' | 'speed'>): string {
  return speed < FULL_SPEED ? `${name} (${speed}%)` : name;
}

/** On a fixed course, the player's best attempt and every friend's. */
export function ghostsFor(save: Save, { course, fixed, speed }: Contest): Racer[] {
  if (!fixed) return [];
  const own = {
    name: 'Your best',
    look: save.settings.look,
    speed,
    flaps: courseRecord(save, course, speed).flaps,
  };
  return [own, ...friendsOn(save, course)]
    .filter(({ flaps }) => flaps)
    .map((bird) => ({
      flyer: new Flyer(course, unpackFlaps(bird.flaps)),
      look: bird.look,
      name: labelOf(bird),
      role: 'ghost',
    }));
}

/** The place that `score` holds among friends' final scores. Equal scores share a place. */
export function placeAmong(friends: readonly FlockBird[], score: number): number {
  return 1 + friends.filter((friend) => friend.score > score).length;
}
