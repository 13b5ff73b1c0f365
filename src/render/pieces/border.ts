import { fillAll } from '../../canvas/compositing.ts';
import { inOutQuad } from '../../engine/easing.ts';
import { progress } from '../../engine/math.ts';
import { GROUND_Y } from '../../game/rules/constants.ts';
import { gateDistance } from '../../game/rules/gates.ts';
import type { Border } from '../../game/stages/pieces/border.ts';
import { DEPTH } from '../art.ts';
import { ART_PIXEL, inArtPixels } from '../view.ts';
import type { PieceArt, PieceRenderer } from './piece-renderer.ts';

const MIST = '#cdd0f6';
const MIST_TICKS = 90;

/** A mist hides the backdrop and the ground while one land gives way to the next. */
export function borderArt(renderer: PieceRenderer): PieceArt<Border> {
  return ({ gate }, { tick }) => {
    const thickness = inOutQuad(progress(Math.abs(tick - gateDistance(gate)), MIST_TICKS, 0));
    if (!thickness || renderer.world.highContrast) return;
    const { left, top, width, height } = renderer.world.display.view;
    const fill = (depth: number, top: number, height: number): void => {
      const mist = renderer.layer(depth, thickness);
      mist.paint(MIST, inArtPixels(width), height, (context) => fillAll(context, 'source-over', MIST));
      mist.place(left, top);
    };
    fill(DEPTH.backdrop, renderer.column.top, renderer.column.height);
    // The ground's top edge stays in view, since it can still end a bird.
    fill(DEPTH.land, GROUND_Y + ART_PIXEL, inArtPixels(top + height - GROUND_Y) + 1);
  };
}
