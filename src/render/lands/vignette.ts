import { CachedCanvas, type Context, type Painter } from '../../canvas/cached-canvas.ts';
import { clipped } from '../../canvas/clipping.ts';
import { GROUND_Y } from '../../game/rules/constants.ts';
import type { Land } from '../../game/stages/stage.ts';
import type { Sheet, SpriteName } from '../art.ts';
import { HIGH_CONTRAST } from '../daylight.ts';
import { paintStrip } from '../landscape.ts';
import { paintSky } from '../sky.ts';
import { ART_PIXEL } from '../view.ts';
import { SCENERY } from './scenery.ts';

const DEEPEST_GROUND = 16;
/** With less sky than this, the layers sink behind the ground so that their best parts stay in the picture. */
const FULL_SKY = 200;
/** Far to near: the row of each layer, as a share of its height from the top, that keeps its place in the picture. */
const ANCHORS = [0.2, 0.43, 0.3, 0.85];
/** The town has its own anchors, or its houses would be hidden between the clouds and the hedge. */
const TOWN_ANCHORS = [0.2, 0.25, 0.75, 0.6];

/** The y of the ground in a vignette. */
export function vignetteGround(height: number): number {
  return height - Math.min(DEEPEST_GROUND, Math.round(height / 7));
}

/** A still of a land from the context's origin, in art pixels. The lands' art must have loaded. */
export function paintLand(
  context: Context,
  sheet: Sheet,
  land: Land,
  width: number,
  height: number,
  highContrast = false,
): void {
  const groundY = vignetteGround(height);
  const { layers, ground } = SCENERY[land];
  const daylight = highContrast ? HIGH_CONTRAST : SCENERY[land].daylight;
  const anchors = land === 'town' ? TOWN_ANCHORS : ANCHORS;
  const band = new CachedCanvas();
  const paintBand = (top: number, rows: number, painter: Painter): void =>
    context.drawImage(band.paint(painter, width, rows, painter).canvas, 0, top);
  const paintSprite = (sprite: SpriteName, top: number, rows: number): void =>
    paintBand(top, rows, (strip) => paintStrip(strip, sheet, sprite, daylight.far, daylight.night));
  const frame = new Path2D(`M0 0H${width}V${height}H0`);
  clipped(context, frame, () => {
    paintBand(0, groundY, (sky) => paintSky(sky, daylight));
    for (const [index, [sprite, bottom]] of layers.entries()) {
      const rows = sheet.size(sprite).height;
      const anchorHeight = (GROUND_Y - bottom) / ART_PIXEL + rows * (1 - anchors[index]);
      const squeeze = Math.min(1, (groundY / FULL_SKY) ** 0.75);
      paintSprite(sprite, Math.round(groundY - anchorHeight * squeeze - rows * anchors[index]), rows);
    }
    paintSprite(ground, groundY, height - groundY);
  });
}
