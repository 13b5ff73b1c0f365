import { fillAll } from '../../canvas/compositing.ts';
import { frameAt } from '../../canvas/sprite-sheet.ts';
import { progress, wrap } from '../../engine/math.ts';
import { randomAt } from '../../engine/random.ts';
import { GROUND_Y } from '../../game/rules/constants.ts';
import { stretchOf } from '../../game/stages/pieces/kind.ts';
import { type Meteors, meteorShapes } from '../../game/stages/pieces/meteors.ts';
import { DEPTH } from '../art.ts';
import { inArtPixels } from '../view.ts';
import type { PieceArt, PieceRenderer } from './piece-renderer.ts';

const DUSK = '#1b2858d0';
const STAR = '#ecc8ff';
/** Slow enough that it cannot flash. */
const DUSK_TICKS = 110;
/** From a meteor to the middle of its tail's sprite, both across and up. */
const TAIL = 27;
/** The far shooting stars, in art pixels and ticks. */
const STARS = { every: 900, length: 14, ticksAPose: 4, stride: 7 };

/** Night falls, and shooting stars cross it, far off and harmless. The meteors that come close have barbs. */
export function meteorsArt(renderer: PieceRenderer): PieceArt<Meteors> {
  const { world } = renderer;

  function drawSky(darkness: number, tick: number): void {
    const { top, height } = renderer.column;
    const width = inArtPixels(world.display.view.width);
    const pose = world.reducedMotion ? 0 : Math.floor(tick / STARS.ticksAPose);
    const sky = renderer.layer(DEPTH.backdrop, darkness);
    sky.paint(`shower ${pose}`, width, height, (context) => {
      fillAll(context, 'source-over', DUSK);
      context.fillStyle = STAR;
      for (let star = 0; star < (width * height) / STARS.every; star++) {
        const flown = pose * STARS.stride * (0.3 + randomAt(star, 0) / 2);
        const x = Math.floor(wrap(randomAt(star, 1) * width - flown, width));
        const y = Math.floor(wrap(randomAt(star, 2) * height + flown, height));
        for (let back = 0; back < STARS.length * randomAt(star, 0); back++) {
          context.globalAlpha = 0.8 * (1 - back / STARS.length);
          context.fillRect(x + back, y - back, 1, 1);
        }
      }
      context.globalAlpha = 1;
    });
    sky.place(world.display.view.left, top);
  }

  return (piece, { stage, tick, showTime }) => {
    const [from, to] = stretchOf(piece);
    const darkness = progress(Math.min(tick - from + DUSK_TICKS, to - tick), 0, DUSK_TICKS);
    if (darkness && !world.highContrast) drawSky(darkness, tick);
    for (const meteor of meteorShapes(piece, tick, stage)) {
      const { x, y, radius } = meteor;
      if (y < renderer.column.top) continue;
      renderer.put(DEPTH.debris, 'meteorTail', x + TAIL, y - TAIL, frameAt([0, 1], 8, showTime));
      renderer.putHazards('meteor', 0, [meteor]);
      if (y > GROUND_Y - radius)
        renderer.put(DEPTH.debris, 'seedPop', x, GROUND_Y, Math.floor((y - GROUND_Y + radius) / 5));
    }
  };
}
