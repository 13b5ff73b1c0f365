/** What tells of a form: its emblem, the badge that hangs where it begins, and the wordless hint. */

import { TURN } from '../../../src/engine/math.ts';
import { birdFrames } from '../bird.ts';
import { art as pip } from '../birds/0-pip.ts';
import { HAND } from '../icons.ts';
import type { Colour } from '../palette.ts';
import { Picture } from '../picture.ts';
import { centred, frames } from '../shapes.ts';

const EMBLEMS = {
  rocket: `
    ....rr............
    .....rrr..........
    ..o...wwwwwwwor...
    .oyySwwwwBbwworrr.
    oylwSwwwwBBwwrrrrr
    .oyyussssssssrrRR.
    ..o...SSSSSSSRR...
    .....rRR..........
    ....RR............`,
  diver: `
    ..............oo
    ..............oo
    .eeeeeeeeeee..gG
    eaawaaaaaaaag.gG
    eawaaaaaaaaag.gG
    gaaaaagaaaaag.gG
    gaaaag.gaaaaG.gG
    .GGGG...GGGG..gG
    ......oo.....gG.
    .......gggggGG..`,
  bat: `
    ..x....Z...Z....x..
    .xZx...ZZZZZ...xZx.
    xZZZxx.ZwZwZ.xxZZZx
    ZZYZZZxZZZZZxZZZYZZ
    ZZYZZYZZZZZZZYZZYZZ
    Z.YZZYZZZZZZZYZZY.Z
    ..Y..Y.ZZZZZ.Y..Y..
    ........ZZZ........
    ........Z.Z........`,
};
type Name = keyof typeof EMBLEMS;

function emblem(name: Name): Picture {
  return Picture.parse(EMBLEMS[name]).outlined();
}

/** Gold, as all that is to be taken is. Its lights chase round. */
function badge(picture: Picture, field: Colour): Picture[] {
  return frames(2, (share) => {
    const disc = new Picture(32, 32).disc(16, 16, 16, (dx, dy) => {
      const reach = Math.hypot(dx, dy);
      if (reach < 13) return reach < 12 ? field : 'd';
      return Math.sin(Math.atan2(dy, dx) * 8 + share * TURN) > 0.5 ? 'w' : 'y';
    });
    return disc.stamp(centred(picture, 32), 0, 0).outlined();
  });
}

const BOARD = { width: 104, height: 48 };
const FIELDS: Record<Name, Colour> = { rocket: 'K', diver: 'B', bat: 'U' };
/** Across the board: where the line begins and ends, and where each press falls. */
const [START, END] = [12, 92];
const PRESSES = [32, 68];
const [HIGH, LOW] = [9, 23];

/** The line's y at an x, where `since` is the way come since the last press, as a share of that between two. */
const LINES: Record<Name, (presses: number, since: number) => number> = {
  rocket: (presses, since) => (presses % 2 ? HIGH + (LOW - HIGH) * since : LOW - (LOW - HIGH) * since),
  diver: (presses, since) => (presses ? HIGH + 4 * (LOW - HIGH) * since * (1 - since) : HIGH),
  bat(presses, since) {
    const crossed = presses ? Math.min(1, since * 4) : 1;
    return presses % 2 ? LOW - (LOW - HIGH) * crossed : HIGH + (LOW - HIGH) * crossed;
  },
};

function lineAt(name: Name, x: number): number {
  const presses = PRESSES.filter((press) => press <= x).length;
  const between = PRESSES[1] - PRESSES[0];
  return Math.round(LINES[name](presses, (x - PRESSES[0]) / between + 1 - presses));
}

/** A board on which the emblem flies a line, and a hand presses under each of its turns. */
function hint(name: Name): Picture[] {
  const hand = Picture.parse(HAND).outlined();
  const ring = new Picture(8, 8).disc(4, 4, 4, (dx, dy) => Math.hypot(dx, dy) > 2.2 && 'y');
  const board = new Picture(BOARD.width, BOARD.height, (x, y) => {
    const inset = Math.min(x, y, BOARD.width - 1 - x, BOARD.height - 1 - y);
    if (name === 'bat' && inset && (y < HIGH - 5 || (y > LOW + 5 && y < LOW + 9))) return 'Z';
    return inset ? FIELDS[name] : 'c';
  });
  for (let x = START - 6; x < END + 6; x += 0.25)
    board.paint(Math.floor(x), lineAt(name, x), 1, 2, () => 'w');
  return frames(16, (share) => {
    const x = Math.round(START + (END - START) * share);
    const picture = new Picture(BOARD.width, BOARD.height).stamp(board, 0, 0);
    for (const press of PRESSES) {
      const isDown = x >= press - 2 && x < press + 12;
      picture.stamp(ring, press - 4, lineAt(name, press) - 4);
      if (isDown) picture.stamp(ring.outlined('w'), press - 5, 24);
      picture.stamp(hand, press - 6, isDown ? 27 : 29);
    }
    const y = lineAt(name, x);
    const flyer = name === 'bat' && y < (HIGH + LOW) / 2 ? emblem(name).flipped() : emblem(name);
    return picture.stamp(flyer, x - (flyer.width >> 1), y - (flyer.height >> 1)).outlined();
  });
}

/** Where a press sends the bird, with a hand beside it that presses. It points down and ahead, or straight down. */
function arrows(): Record<string, Picture[]> {
  const slanted = new Picture(15, 15, (x, y) => (x + y > 17 || (Math.abs(x - y) < 3 && x + y > 1)) && 'y');
  const straight = new Picture(15, 17, (x, y) => Math.abs(x - 7) < (y < 9 ? 3 : 17 - y) && 'y');
  const hand = Picture.parse(HAND).outlined();
  const ring = new Picture(12, 12).disc(6, 6, 6, (dx, dy) => Math.hypot(dx, dy) > 4.2 && 'y').outlined();
  return {
    slantedArrow: [slanted.outlined()],
    straightArrow: [straight.outlined()],
    pressingHand: [
      new Picture(18, 26).stamp(hand, 1, 8),
      new Picture(18, 26).stamp(ring, 0, 0).stamp(hand, 1, 5),
    ],
  };
}

export function signs(): Record<string, Picture[]> {
  const each = (Object.keys(EMBLEMS) as Name[]).flatMap((name) => [
    [`${name}Emblem`, [emblem(name)]],
    [`${name}Badge`, badge(emblem(name), FIELDS[name])],
    [`${name}Hint`, hint(name)],
  ]);
  return { ...Object.fromEntries(each), birdBadge: badge(birdFrames(pip)[0], 'b'), ...arrows() };
}
