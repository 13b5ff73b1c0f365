import { fillAll } from '../../canvas/compositing.ts';
import { GROUND_Y, PIPE_SPACING } from '../../game/rules/constants.ts';
import { gateDistance } from '../../game/rules/gates.ts';
import type { Border } from '../../game/stages/pieces/border.ts';
import { DEPTH } from '../art.ts';
import { css, HIGH_CONTRAST } from '../daylight.ts';
import { HORIZON_Y } from '../sky.ts';
import { inArtPixels } from '../view.ts';
import type { PieceArt, PieceRenderer } from './piece-renderer.ts';

/** The sky ends behind the backdrop, which sinks at a border (`lands/crossing.ts`). This carries it down to the ground. */
export function borderArt(renderer: PieceRenderer): PieceArt<Border> {
  const { world } = renderer;
  return ({ gate }) => {
    if (!world.scenery || !renderer.sees(gateDistance(gate), PIPE_SPACING)) return;
    const { left, width } = world.display.view;
    const horizon = css((world.highContrast ? HIGH_CONTRAST : world.scenery.daylight).horizon);
    const band = renderer.layer(DEPTH.sky);
    band.paint(horizon, inArtPixels(width), inArtPixels(GROUND_Y - HORIZON_Y), (context) =>
      fillAll(context, 'source-over', horizon),
    );
    band.place(left, HORIZON_Y);
  };
}
