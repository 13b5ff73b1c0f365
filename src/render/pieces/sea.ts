import { progress, wrap } from '../../engine/math.ts';
import { GROUND_Y } from '../../game/rules/constants.ts';
import { kindOf, type Piece } from '../../game/stages/pieces/index.ts';
import { DEPTH } from '../art.ts';
import { ART_PIXEL, inArtPixels } from '../view.ts';
import type { PieceArt, PieceRenderer } from './piece-renderer.ts';

/** In world pixels, from the tips of its fins to the line that kills. */
const FINS = 18;
/** In world pixels a second, against the bird. */
const CURRENT = 40;
const HIGHEST = 130;
/** It covers the ground by degrees, over its first pixels of depth. */
const SHALLOWS = 20;
const OPACITY = 0.85;

/** The water of a tide or a whale. It is painted once, and then only moved. */
export function seaArt(renderer: PieceRenderer): PieceArt<Piece> {
  const { sheet, display } = renderer.world;
  return (piece, { tick, showTime }) => {
    const level = kindOf(piece).sea?.(piece, tick) ?? GROUND_Y;
    if (level >= GROUND_Y) return;
    const { left, top, width, height } = display.view;
    const wave = sheet.size('sea').width;
    const [across, down] = [inArtPixels(width) + wave, inArtPixels(top + height - HIGHEST)];
    const layer = renderer.layer(DEPTH.land, OPACITY * progress(level, GROUND_Y, GROUND_Y - SHALLOWS));
    layer.paint('sea', across, down, (context) => {
      for (let x = 0; x < across; x += wave) sheet.drawDownTo(context, 'sea', x, 0, down);
    });
    layer.place(
      left - wrap(left - renderer.onScreen(0) + CURRENT * showTime, wave * ART_PIXEL),
      level - FINS,
    );
  };
}
