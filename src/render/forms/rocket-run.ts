import { GROUND_Y } from '../../game/rules/constants.ts';
import { TOP_Y } from '../../game/stages/room.ts';
import { toArt } from '../effects/effect.ts';
import { fillBand, type Place, tileEnds, tileRow, within } from './mural.ts';

const SHADE = '#3018b878';
/** The sky shows through each line, or it would be taken for a post. */
const LINE_OPACITY = 0.55;

/** A shaded lane between two chequered lines, under the rail that a rocket cannot climb past. */
export const rocketRun: Place = {
  back(mural) {
    const [top, ground] = [TOP_Y, GROUND_Y].map(toArt);
    if (!mural.highContrast) fillBand(mural, SHADE, top, ground);
    within(mural, () => tileRow(mural, 'rail', top - mural.sheet.size('rail').height));
    mural.context.globalAlpha = LINE_OPACITY;
    tileEnds(mural, 'chequers', [top, ground], 4);
  },
};
