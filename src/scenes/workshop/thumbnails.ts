import { CachedCanvas, type Context } from '../../canvas/cached-canvas.ts';
import { clamp } from '../../engine/math.ts';
import { GROUND_Y, PIPE_HALF_WIDTH } from '../../game/rules/constants.ts';
import { gateDistance } from '../../game/rules/gates.ts';
import { pipeOutline } from '../../game/rules/outline.ts';
import { pipesOf } from '../../game/stages/gate.ts';
import type { Land, Stage } from '../../game/stages/stage.ts';
import { handleOf } from '../../game/workshop/handles.ts';
import { INK, type Sheet } from '../../render/art.ts';
import { paintLand, vignetteGround } from '../../render/lands/vignette.ts';

const PIPE_COLOURS: Record<Land, string> = {
  town: '#93de3f',
  coast: '#ff7a6b',
  desert: '#55b536',
  peaks: '#bde9f2',
  aurora: '#b48cf2',
};
const LEFT_EDGE = gateDistance(0) - 80;
/** Art pixels per world pixel across. Any less, and a small picture is all outlines. */
const LEAST_STRETCH = 0.1;

function block(context: Context, colour: string, x: number, y: number, width: number, height: number): void {
  for (const edge of [1, 0]) {
    context.fillStyle = edge ? INK : colour;
    context.fillRect(Math.round(x) - edge, Math.round(y) - edge, width + 2 * edge, height + 2 * edge);
  }
}

function paintStart(context: Context, stage: Stage): void {
  const { width, height } = context.canvas;
  const ground = vignetteGround(height);
  const scale = ground / GROUND_Y;
  const stretch = Math.max(scale, LEAST_STRETCH);
  const pipe = Math.round(2 * PIPE_HALF_WIDTH * stretch);
  const across = (distance: number): number => (distance - LEFT_EDGE) * stretch;
  for (const [index, gate] of stage.gates.entries()) {
    const x = across(gateDistance(index)) - pipe / 2;
    if (x > width) break;
    for (const each of pipesOf(gate)) {
      const ys = pipeOutline(each).map(({ y }) => clamp(Math.round((gate.y + y) * scale), 0, ground));
      const [top, bottom] = [Math.min(...ys), Math.max(...ys)];
      if (bottom > top + 1) block(context, PIPE_COLOURS[stage.land], x, top + 1, pipe, bottom - top - 2);
    }
  }
  const dot = Math.floor(pipe / 3) + 1;
  for (const [index, { kind }] of stage.pieces.entries()) {
    const { x, y } = handleOf(stage, { row: 'pieces', index });
    block(context, kind === 'seed' ? '#ffd23f' : '#fff', across(x) - dot / 2, y * scale - dot / 2, dot, dot);
  }
}

/** Small pictures of stages: the land, and as many gates and pieces as fit. Each land is painted once a size. */
export class Thumbnails {
  #sheet: Sheet;
  #lands: Partial<Record<Land, CachedCanvas>> = {};

  constructor(sheet: Sheet) {
    this.#sheet = sheet;
  }

  paint(stage: Stage, width: number, height: number): HTMLCanvasElement {
    const { land } = stage;
    const backdrop = this.#lands[land] ?? new CachedCanvas();
    this.#lands[land] = backdrop;
    return new CachedCanvas().paint(stage, width, height, (context) => {
      backdrop.paint(land, width, height, (own) => paintLand(own, this.#sheet, land, width, height));
      context.drawImage(backdrop.source, 0, 0);
      paintStart(context, stage);
    }).canvas;
  }
}
