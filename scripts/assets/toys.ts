/** The things that come to the tree. */

import { Picture } from './picture.ts';

function drawn(...grids: string[]): Picture[] {
  return grids.map((grid) => Picture.parse(grid).outlined());
}

const LANTERN = '..NNN.. .rrrrr. rorlyrR rolwyrR rolyyrR rorlyrR .rRRRR. ..NNN.. ...d...';

/** Four sails, each with a lit half, at one of the turns that a quarter takes. */
function pinwheel(turn: number): Picture {
  return new Picture(14, 14)
    .disc(7, 7, 7, (x, y) => {
      const quarters = (Math.atan2(y, x) / Math.PI) * 2 + 6 - turn;
      const reach = Math.hypot(x, y);
      if (reach < 1.5) return 'w';
      return reach < 2.5 + 6 * (quarters % 1) && (['r', 'y', 'b', 'p'] as const)[Math.floor(quarters) % 4];
    })
    .outlined();
}

export function toys(): Record<string, Picture[]> {
  return {
    toyBath: drawn(`
      .ibbbwbbbbbbwbbbb.
      wsbbbbbbwbbbbbbbsS
      wwssssssssssssssSS
      .wsssssssssssssSS.
      ...sssssssssSSS...
      .......wsSS.......
      .......wsSS.......
      .......wsSS.......
      .......wsSS.......
      ......wssSSS......
      ....wsssssSSSS....`),
    toySwing: drawn('TTTTTTTTTTTTTn nnnnnnnnnnnnNN'),
    toyLantern: [...drawn(LANTERN), Picture.parse(LANTERN, { r: 'Z', R: 'Y', o: 'x' }).outlined()],
    toyPinwheel: Array.from({ length: 8 }, (_, frame) => pinwheel(frame / 4)),
    toyChime: ['i', 'l', 'x'].flatMap((tint) => drawn(`w${tint} ${`${tint}S `.repeat(7)}`)),
    toyHive: drawn(`
      ....lyyd....
      ..llyyyydd..
      ..dddddddn..
      .llyyyyyydd.
      .lyyyyyyydd.
      .dddddddddn.
      llyyyyyyyydd
      lyyyykkyyydd
      .dddkkkkddn.
      .lyyykkyydd.
      ...yyyydd...`),
    toyBalloon: drawn(`
      ...pprr...
      .ppprrrrr.
      .pwprrrrR.
      pwprrrrrRR
      pprrrrrrRR
      prrrrrrrRR
      rrrrrrrrRR
      .rrrrrrRR.
      .rrrrrRRR.
      ..rrrRRR..
      ....rR....
      ...rrRR...`),
    toyFireworks: drawn(`
      .......y........
      ......yyd.......
      ..r..lyydd...b..
      .rrR..wYY...bbB.
      prrRR.ZwY..ibbBB
      .wcs..ZZw...wcs.
      .rwR..wYY...bwB.
      .rrw..ZwY...bbw.
      .wRR..ZZw...wBB.
      TTTTTTTTTTTTTTTn
      TnnnnnnnnnnnnnnN
      TnnnnnlyynnnnnnN
      TnnnnnnydnnnnnnN
      nNNNNNNNNNNNNNNN`),
  };
}
