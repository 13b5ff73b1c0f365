import { CachedCanvas } from '../../canvas/cached-canvas.ts';
import { type KindName, kindOf, type Piece } from '../../game/stages/pieces/index.ts';
import type { Land, Stage } from '../../game/stages/stage.ts';
import type { Sheet } from '../../render/art.ts';
import { paintLand } from '../../render/lands/vignette.ts';
import { paintStageMap, paintTwoGates } from '../../render/stage-map.ts';
import { art } from '../../ui/dom.ts';
import { paintPart } from './icons.ts';

export function stagePicture(stage: Stage, width: number, height: number): HTMLCanvasElement {
  return art(new CachedCanvas().paint(0, width, height, (context) => paintStageMap(context, stage)).canvas);
}

/** These are on most stages, and so tell none from another. */
const COMMON: KindName[] = ['seed', 'weakspot', 'border'];

/** The first piece of the kind that takes up most of a stage. */
function emblemOf({ pieces }: Stage): Piece | undefined {
  const gatesWith = ({ kind }: Piece): number =>
    pieces.reduce((sum, each) => sum + (each.kind === kind ? (kindOf(each).span?.(each) ?? 1) : 0), 0);
  return pieces.filter(({ kind }) => !COMMON.includes(kind)).sort((a, b) => gatesWith(b) - gatesWith(a))[0];
}

/** A postcard: the stage's land, two of its gates, and between them what it has most of. */
export function stageCover(sheet: Sheet, stage: Stage, width: number, height: number): HTMLCanvasElement {
  const emblem = emblemOf(stage);
  const cover = new CachedCanvas().paint(0, width, height, (context) => {
    paintLand(context, sheet, stage.land, width, height);
    // Dimmed, so that what stands on it is seen first.
    context.fillStyle = '#2b1b3d59';
    context.fillRect(0, 0, width, height);
    paintTwoGates(context, stage);
    if (emblem) paintPart(context, sheet, emblem.kind, { x: width, y: height });
  });
  return art(cover.canvas);
}

export function landPicture(sheet: Sheet, land: Land): HTMLCanvasElement {
  return art(
    new CachedCanvas().paint(0, 18, 18, (context) => paintLand(context, sheet, land, 18, 18)).canvas,
  );
}
