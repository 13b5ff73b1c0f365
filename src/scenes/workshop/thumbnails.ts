import { CachedCanvas } from '../../canvas/cached-canvas.ts';
import type { Land, Stage } from '../../game/stages/stage.ts';
import type { Sheet } from '../../render/art.ts';
import { paintLand } from '../../render/lands/vignette.ts';
import { paintStageMap } from '../../render/stage-map.ts';
import { art } from '../../ui/dom.ts';

export function stagePicture(stage: Stage, width: number, height: number): HTMLCanvasElement {
  return art(new CachedCanvas().paint(0, width, height, (context) => paintStageMap(context, stage)).canvas);
}

export function landPicture(sheet: Sheet, land: Land): HTMLCanvasElement {
  return art(
    new CachedCanvas().paint(0, 18, 18, (context) => paintLand(context, sheet, land, 18, 18)).canvas,
  );
}
