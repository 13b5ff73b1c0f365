import { frameAt } from '../../canvas/sprite-sheet.ts';
import { type Seed, seedShape } from '../../game/stages/pieces/seed.ts';
import { DEPTH } from '../art.ts';
import type { PieceArt, PieceRenderer } from './piece-renderer.ts';

const POP_SECONDS = 0.3;
const POP_FRAMES = 5;

/** A seed glints until it is taken, and then pops. Where it hatches a follower, it is an egg that rocks. */
export function seedArt(renderer: PieceRenderer): PieceArt<Seed<string>> {
  /** Seconds since each seed was last drawn untaken. A seed that was taken out of sight does not pop. */
  const ages = new WeakMap<Seed<string>, number>();
  return (piece, { run, showTime, realSeconds }, index) => {
    const { x, y } = seedShape(piece);
    if (!run.seeds.includes(index)) {
      ages.set(piece, 0);
      if (run.course.mode.crashCost === 'follower')
        renderer.put(DEPTH.debris, 'egg', x, y, 0, `rotate(${Math.round(12 * Math.sin(9 * showTime))}deg)`);
      else renderer.put(DEPTH.debris, 'seed', x, y, frameAt([0, 1], 3, showTime + index / 5));
      return;
    }
    const age = ages.get(piece) ?? POP_SECONDS;
    if (age >= POP_SECONDS) return;
    ages.set(piece, age + realSeconds);
    renderer.put(
      DEPTH.debris,
      'seedPop',
      x,
      y,
      renderer.world.reducedMotion ? 2 : Math.floor((age / POP_SECONDS) * POP_FRAMES),
    );
    renderer.isBusy = true;
  };
}
