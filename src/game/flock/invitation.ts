import { unpackFlaps } from '../link/flaps.ts';
import { writeLink } from '../link/link.ts';
import type { Course } from '../rules/course.ts';
import { MOST_BIRDS } from '../save/limits.ts';
import { bestFirst, birdKey } from '../save/merge.ts';
import type { FlockBird } from '../save/save.ts';
import { orderToPassOn } from './identity.ts';

/** Chats cut links longer than this. */
export const CHAT_LIMIT = 2000;

export interface Invitation {
  url: string;
  birds: FlockBird[];
  leftOut: number;
}

/** A link that leads with one bird, whatever its length, and has the best others that a chat will carry. */
export function invite(
  address: string,
  course: Course,
  ranked: readonly FlockBird[],
  lead: FlockBird,
): Invitation {
  const urlOf = (birds: FlockBird[]): string =>
    address +
    writeLink({
      course,
      birds: birds.map((bird) => ({
        ...bird,
        namedAt: orderToPassOn(bird.namedAt),
        flaps: unpackFlaps(bird.flaps),
      })),
    });
  // A namesake would take the lead's place in every flock that the link reached.
  const others = ranked.filter((bird) => birdKey(bird) !== birdKey(lead));
  // Only the maker's bird carries their name.
  const isMaker = ({ tag }: FlockBird): number => Number(tag === course.stage?.maker);
  others.sort((a, b) => isMaker(b) - isMaker(a));
  let birds = [lead];
  let url = urlOf(birds);
  for (const bird of others) {
    if (birds.length === MOST_BIRDS || url.length + bird.flaps.length > CHAT_LIMIT) continue;
    const longer = urlOf([...birds, bird]);
    if (longer.length > CHAT_LIMIT) continue;
    birds = [...birds, bird];
    url = longer;
  }
  return { url, birds: birds.sort(bestFirst), leftOut: others.length + 1 - birds.length };
}
