import { CachedCanvas } from '../../canvas/cached-canvas.ts';
import type { Land, Stage } from '../../game/stages/stage.ts';
import type { Sheet } from '../../render/art.ts';
import { paintLand } from '../../render/lands/vignette.ts';
import { paintStageMap } from '../../render/stage-map.ts';
import { art } from '../../ui/dom.ts';

/** In art pixels. A picture with less for each gate shows only the start of its stage. */
const NARROWEST_COLUMN = 2;

export function stagePicture(stage: Stage, width: number, height: number): HTMLCanvasElement {
  const count = Math.min(stage.gates.length, Math.floor(width / NARROWEST_COLUMN));
  return art(
    new CachedCanvas().paint(0, width, height, (context) => paintStageMap(context, stage, 0, count)).canvas,
  );
}

export function landPicture(sheet: Sheet, land: Land): HTMLCanvasElement {
  return art(
    new CachedCanvas().paint(0, 18, 18, (context) => paintLand(context, sheet, land, 18, 18)).canvas,
  );
}
