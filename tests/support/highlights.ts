import { completed } from '../../src/engine/slices.ts';
import { castOf } from '../../src/game/clip/cast.ts';
import { findingHighlight } from '../../src/game/clip/highlight.ts';
import { joinFlock, scoreBird } from '../../src/game/flock/flock.ts';
import { EMPTY_SAVE } from '../../src/game/save/save.ts';
import { changed } from './runs.ts';

/** The cast of the first bird's flight, for a player who has been sent them all. */
export function castAmong(course, ...linked) {
  const birds = linked.map((bird) => scoreBird(course, bird));
  return castOf(changed(EMPTY_SAVE, joinFlock(course, birds, 1)), course, birds[0]);
}

export const highlightAmong = (...flock) => completed(findingHighlight(castAmong(...flock)));
