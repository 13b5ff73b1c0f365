import { frameAt } from '../../canvas/sprite-sheet.ts';
import { outCubic } from '../../engine/easing.ts';
import { lerp, progress, TURN } from '../../engine/math.ts';
import { outBack } from '../../engine/more-easing.ts';
import { seedShape, type WeakSpot } from '../../game/stages/pieces/seed.ts';
import { DEPTH } from '../art.ts';
import type { PieceArt, PieceRenderer } from './piece-renderer.ts';

/** It opens this far ahead of the bird, which is just inside the narrowest window. */
const OPENS_AHEAD = 200;
const OPENING_TICKS = 26;
const SHINE = [0, 1, 2, 3, 4, 5];
const TWINKLES = 3;
const BURST_TICKS = 30;

/** A gold hoop with glints round it. As the bird flies through, it flies open and fades. */
export function weakSpotArt(renderer: PieceRenderer): PieceArt<WeakSpot> {
  /** The tick on which each was last drawn untaken. */
  const lastWhole = new WeakMap<WeakSpot, number>();
  return (piece, { run, tick, showTime }, index) => {
    const { x, y } = seedShape(piece);
    const { sheet, reducedMotion } = renderer.world;
    if (!run.seeds.includes(index)) lastWhole.set(piece, tick);
    const since = tick - (lastWhole.get(piece) ?? Infinity);
    const isTaken = run.seeds.includes(index);
    if (!renderer.sees(x) || (isTaken && (since < 0 || since > BURST_TICKS || tick < x - BURST_TICKS)))
      return;
    const burst = outCubic(since / BURST_TICKS);
    // An editor's picture stands still, and must show it wherever it is.
    const opened = run.tick ? progress(tick + OPENS_AHEAD - x, 0, OPENING_TICKS) : 1;
    if (!opened) return;
    const size = reducedMotion ? 1 : outBack(opened) * lerp(1 + 0.06 * Math.sin(7 * showTime), 2.6, burst);
    const hoop = renderer.layer(DEPTH.debris, 1 - burst ** 2);
    sheet.picture('weakSpot', frameAt(SHINE, 10, showTime), hoop);
    hoop.centre(renderer.onScreen(x), y, `scale(${size})`);
    for (let each = 0; each < TWINKLES && !isTaken; each++) {
      const angle = TURN * (each / TWINKLES + showTime / 2.5);
      renderer.put(DEPTH.debris, 'glint', x + 35 * size * Math.cos(angle), y + 35 * size * Math.sin(angle));
    }
  };
}
