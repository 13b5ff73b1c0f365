import type { Context } from '../../canvas/cached-canvas.ts';
import { LANDS } from '../../game/stages/stage.ts';
import { INK } from '../../render/art.ts';
import { paintLand } from '../../render/lands/vignette.ts';
import type { World } from '../../render/world.ts';
import { swingOf, TRAIL } from './trail.ts';

const DOT_SPACING = 7;
const FINEST_STEP = 1 / 256;

function paintTrail(context: Context, width: number, reached: number): void {
  let last = { x: 0, y: 0 };
  for (let place = 0; place < TRAIL.lastPlace; place += FINEST_STEP) {
    const { x: across, y } = TRAIL.pointAt(place);
    const x = width / 2 + across * swingOf(width);
    if (Math.hypot(x - last.x, y - last.y) < DOT_SPACING) continue;
    last = { x, y };
    const size = place < reached ? 3 : 2;
    const [left, top] = [Math.round(x) - 1, Math.round(y) - 1];
    context.fillStyle = INK;
    context.fillRect(left - 1, top, size + 2, size);
    context.fillRect(left, top - 1, size, size + 2);
    context.fillStyle = place < reached ? '#ffd23f' : '#fff';
    context.fillRect(left, top, size, size);
  }
}

/** The lands, one above another, and the trail through them: gold as far as the place that is `reached`. */
export function paintMap(context: Context, { sheet, highContrast }: World, reached: number): void {
  const { width } = context.canvas;
  context.translate(0, TRAIL.height);
  for (const [index, { height }] of TRAIL.lands.entries()) {
    context.translate(0, -height);
    paintLand(context, sheet, LANDS[index], width, height, highContrast);
    context.fillStyle = INK;
    context.fillRect(0, height - 1, width, 1);
  }
  paintTrail(context, width, reached);
}
