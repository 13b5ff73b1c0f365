import type { LineUp } from '../../game/contests/contest.ts';
import type { Racer } from '../../game/flight/race.ts';
import type { Words } from '../../ui/words/english.ts';

export function castGhosts(words: Words, { ghosts }: LineUp): Racer[] {
  return ghosts.map(({ flyer, bird }) => {
    const isOwn = bird.whose === 'own';
    const name = words.bird(isOwn ? { ...bird, name: words.flight.ownGhost } : bird);
    return { flyer, look: bird.look, name, friend: isOwn ? undefined : bird, role: 'ghost' };
  });
}
