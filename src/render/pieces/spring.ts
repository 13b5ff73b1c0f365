import type { Context } from '../../canvas/cached-canvas.ts';
import { clamp } from '../../engine/math.ts';
import { GROUND_Y } from '../../game/rules/constants.ts';
import { gateDistance } from '../../game/rules/gates.ts';
import type { Spring } from '../../game/stages/pieces/spring.ts';
import { DEPTH, INK, type Sheet } from '../art.ts';
import { ART_PIXEL, inArtPixels } from '../view.ts';
import type { PieceArt, PieceRenderer } from './piece-renderer.ts';

/** From the gap's edge to where the spring begins: the lip and a stub of pipe. */
const STUB = 36;
/** In art pixels. */
const RESTING_PITCH = 13;
const TIGHTEST_PITCH = 5;
const WIDEST_PITCH = 24;

/** It fills the shaft, dark between its turns, because all of the shaft is still solid. */
function paintSpring(context: Context, sheet: Sheet, pitch: number, outline: string): void {
  const { width, height } = context.canvas;
  context.fillStyle = outline;
  context.fillRect(0, 0, width, height);
  context.fillStyle = INK;
  context.fillRect(1, 0, width - 2, height);
  for (let y = -pitch / 2; y < height; y += pitch) sheet.draw(context, 'coil', 1, y, Math.round(pitch));
  context.fillRect(0, 0, width, 1);
}

/** Each pipe's shaft is a spring, which is squeezed or stretched between the lip and the ground or sky. */
export function springArt(renderer: PieceRenderer): PieceArt<Spring> {
  const { sheet } = renderer.world;
  const width = sheet.size('coil').width + 2;
  return ({ gate }, { stage, tick }) => {
    const x = gateDistance(gate);
    if (!renderer.sees(x)) return;
    const { top, height } = renderer.column;
    const middle = stage.gapY(gate, tick);
    const outline = renderer.world.highContrast ? '#fff' : INK;
    const sunk = middle - stage.gates[gate].y;
    for (const { side, edge } of stage.pipesAt(gate).filter(({ isStub }) => !isStub)) {
      const start = middle + side * (edge + STUB);
      const length = side * ((side > 0 ? GROUND_Y : top) - start);
      const turns = Math.max(2, inArtPixels(length + side * sunk) / RESTING_PITCH);
      const pitch = clamp(inArtPixels(length) / Math.round(turns), TIGHTEST_PITCH, WIDEST_PITCH);
      const layer = renderer.layer(DEPTH.pipes);
      layer.paint(outline + pitch, width, height, (context) => paintSpring(context, sheet, pitch, outline));
      layer.centre(renderer.onScreen(x), start + (side * height * ART_PIXEL) / 2, `scaleY(${side})`);
    }
  };
}
