/** The tree on its patch of the town, with all that lives in it. */

import { CachedCanvas, type Context } from '../../canvas/cached-canvas.ts';
import { isolated, tinted } from '../../canvas/compositing.ts';
import type { Point } from '../../engine/math.ts';
import type { Tree } from '../../game/missions/tree.ts';
import { GROUND_Y } from '../../game/rules/constants.ts';
import { birdSprite, type Sheet } from '../../render/art.ts';
import type { Daylight } from '../../render/daylight.ts';
import { moodFrame } from '../../render/effects/moods.ts';
import { paintStrip, SKY_LAYERS } from '../../render/landscape.ts';
import { paintSky } from '../../render/sky.ts';
import { paintTree, TREE_WIDTH, treeHeight } from '../../render/tree/tree.ts';
import { ART_PIXEL } from '../../render/view.ts';
import type { Antic } from './antics.ts';

/** In art pixels. */
export const TURF = 8;
const BACKDROP = { width: 720, height: 260 };
const FEET = 7;

export function paintBackdrop(sheet: Sheet, daylight: Daylight): HTMLCanvasElement {
  const { width, height } = BACKDROP;
  const strips = [
    ...SKY_LAYERS.map(([sprite, bottom]) => ({
      sprite,
      light: daylight.far,
      bottom: (bottom - GROUND_Y) / ART_PIXEL,
    })),
    { sprite: 'land' as const, light: daylight.soil, bottom: sheet.size('land').height },
  ];
  return new CachedCanvas().paint(0, width, height, (context) => {
    paintSky(context, daylight);
    for (const { sprite, light, bottom } of strips) {
      const tall = sheet.size(sprite).height;
      const strip = new CachedCanvas().paint(0, width, tall, (onto) =>
        paintStrip(onto, sheet, sprite, light, daylight.night),
      );
      context.drawImage(strip.canvas, 0, height - TURF + bottom - tall);
    }
  }).canvas;
}

/** Birds on the left face right, so neighbours at the trunk face each other. */
export function paintPerched(
  context: Context,
  sheet: Sheet,
  look: number,
  { x, y }: Point,
  antic: Antic,
): void {
  const { wing, mood, rise = 0, lunge = 0, isTurned = false, isAsleep } = antic;
  isolated(context, () => {
    context.translate(x, y - FEET - rise);
    if (isAsleep) {
      context.fillStyle = '#fff';
      context.fill(new Path2D('M5-14h4v1h-1v1h-1v1h2v1h-4v-1h1v-1h1v-1h-2z'));
    }
    context.scale(x > 0 === isTurned ? 1 : -1, 1);
    if (mood) sheet.drawCentred(context, birdSprite(sheet, look, 'moods'), lunge, -1, moodFrame(mood, wing));
    else sheet.drawCentred(context, birdSprite(sheet, look), lunge, -1, wing);
  });
}

export class TreePicture {
  readonly canvas: HTMLCanvasElement;
  #picture = new CachedCanvas();
  #tree: CachedCanvas;

  constructor(tree: Tree, { soil }: Daylight) {
    this.canvas = this.#picture.canvas;
    const height = treeHeight(tree);
    const plain = new CachedCanvas().paint(0, TREE_WIDTH, height, (context) => {
      context.translate(TREE_WIDTH / 2, height);
      paintTree(context, tree);
    });
    this.#tree = new CachedCanvas().paint(0, TREE_WIDTH, height, (context) =>
      tinted(context, soil, () => context.drawImage(plain.source, 0, 0)),
    );
  }

  /** `paintLife` draws from the foot of the trunk. */
  draw(paintLife: (context: Context) => void): void {
    const { width, height } = this.#tree;
    this.#picture.paint({}, width, height + TURF, (context) => {
      context.drawImage(this.#tree.source, 0, 0);
      context.translate(width / 2, height);
      paintLife(context);
    });
  }
}
