import { wrap } from '../../engine/math.ts';
import { randomAt } from '../../engine/random.ts';
import { BED_Y, SURFACE_Y } from '../../game/stages/room.ts';
import { toArt } from '../effects/effect.ts';
import { every, fillBand, type Mural, type Place, tileEnds, tileRow, within } from './mural.ts';

const [SURFACE, BED] = [SURFACE_Y, BED_Y].map(toArt);
const DARK_WATER = '#061640';
const NIGHT_WATER = [16, 24, 88];
const NIGHT_DIMS = 0.35;
/** It tints the pipes, so that they stand in the water and not before it. */
const VEIL = '#2f78d61c';
const BUBBLES_A_STRING = 4;
/** In art pixels a pose. */
const BUBBLE_RISE = 3;

function paintLife(mural: Mural): void {
  const { context, sheet, pose } = mural;
  every(mural, 110, (x, index) =>
    sheet.draw(
      context,
      'shoal',
      x + 80 * randomAt(1, index),
      SURFACE + 30 + 70 * randomAt(2, index),
      (pose >> 1) % 2,
    ),
  );
  every(mural, 44, (x, index) =>
    sheet.draw(
      context,
      'weed',
      x + 18 * randomAt(3, index),
      BED - 62 + 30 * randomAt(4, index),
      wrap(pose + 3 * index, 8),
    ),
  );
  context.globalAlpha = 0.6;
  every(mural, 70, (x, index) => {
    for (let bubble = 0; bubble < BUBBLES_A_STRING; bubble++) {
      const risen = wrap(BUBBLE_RISE * pose + 11 * bubble + 400 * randomAt(5, index), BED - SURFACE - 10);
      sheet.draw(context, 'bubble', x + 30 + 2 * Math.sin(risen / 5), BED - 8 - risen, Number(!bubble));
    }
  });
}

/** A block of water that stands on the land, with round ripples on top and a bed of sand. */
export const underSea: Place = {
  back(mural) {
    within(mural, () => {
      if (mural.highContrast) fillBand(mural, DARK_WATER, SURFACE, BED);
      else {
        tileRow(mural, 'water', SURFACE);
        fillBand(mural, `rgba(${NIGHT_WATER},${NIGHT_DIMS * mural.night})`, SURFACE, BED);
        paintLife(mural);
      }
    });
    tileEnds(mural, 'foam', [SURFACE, BED - 4], 4, mural.pose % 4);
    within(mural, () => tileRow(mural, 'ripples', SURFACE - 4, mural.pose % 4));
  },
  front(mural) {
    const { context, sheet, bottom } = mural;
    if (!mural.highContrast) fillBand(mural, VEIL, SURFACE, BED);
    within(mural, () =>
      every(mural, sheet.size('seaBed').width, (x) => sheet.drawDownTo(context, 'seaBed', x, BED, bottom)),
    );
  },
};
