import { readLink as readAmong } from '../../src/game/link/link.ts';
import { ALL_MODES } from '../../src/game/modes/index.ts';

/** As the game reads one once all of it has loaded. */
export function readLink(text: string): ReturnType<typeof readAmong> {
  return readAmong(text, ALL_MODES);
}
