/** What each giant leaves to whoever knocks it out, in gold. */

import type { GiantName } from '../../src/game/stages/giants/giant.ts';
import { Picture } from './picture.ts';

const PLINTH = '...dddddd... .nnnnnnnnnN. .nnnccccnnN. NNNNNNNNNNNN';

const FIGURES: Record<GiantName, string> = {
  // Its wrecking ball.
  crane: `
    .....ly.....
    ....l..d....
    .....yd.....
    ....llyy....
    ..llwlyyyd..
    .llwwlyyyyd.
    .lllyyyyyyd.
    .lyyyyyyydd.
    .yyyyyyyydd.
    ..yyyyyddd..
    ....dddd....`,
  // Its tail.
  whale: `
    ll........yy
    lwll....lyyd
    lllyy..lyyyd
    .llyyylyyyd.
    ..lyyyyyyd..
    ....lyyd....
    ....lyyd....
    ....lyyd....
    ...llyydd...
    .bwlyyyydwb.
    bbbwbbbbwbbb`,
  worm: `
    ...llyyy....
    ..lwlyyyy...
    ..lkykyyd...
    ..lyyyyyd...
    ...ykkydd...
    ....dddyyy..
    ......lyyyd.
    .l....ddddd.
    .lyd.lydyyd.
    .lydlyydyd..
    ..ddyyddd...`,
  // A snowflake.
  avalanche: `
    ...l.ly.y...
    ....llyy....
    .l...ly...y.
    llll.ly.yyyd
    ...llwlyy...
    .....wy.....
    ...lyyyyd...
    llyy.yd.yddd
    .y...yd...d.
    ....yydd....
    ...y.yd.d...`,
  // Its key.
  hawk: `
    .lll....yyy.
    lwlyy..lyyyd
    ll.yyylyy.yd
    ly.yyyyyy.yd
    lyyydyydyyyd
    .ydd.yd.ddd.
    .....ld.....
    ....lyyd....
    .....ld.....
    .....ld.....
    ....lyyd....`,
};

export function trophies(): Record<string, Picture[]> {
  const entries = Object.entries(FIGURES).map(([giant, figure]) => [
    `${giant}Trophy`,
    [Picture.parse(`${figure} ${PLINTH}`).outlined()],
  ]);
  return Object.fromEntries(entries);
}
