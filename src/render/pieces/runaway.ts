import { frameAt } from '../../canvas/sprite-sheet.ts';
import { worldX } from '../../game/stages/pieces/kind.ts';
import { type Runaway, runawayAt } from '../../game/stages/pieces/runaway.ts';
import { DEPTH } from '../art.ts';
import type { PieceArt, PieceRenderer } from './piece-renderer.ts';

const [WARY, PUFFED] = [0, 3];
const STRIDES = [1, 2];
const STRIDES_PER_SECOND = 14;
const GLINTS = [2, 3, 4];
const GLINTS_PER_SECOND = 5;

/** It looks back, dashes on, and at last stands panting. Once it is caught, it pops as a seed does. */
export function runawayArt(renderer: PieceRenderer, asSeed: PieceArt<Runaway>): PieceArt<Runaway> {
  return (piece, instant, index) => {
    const { stage, run, tick, showTime } = instant;
    if (run.seeds.includes(index)) return asSeed(piece, instant, index);
    const { x, y, dash } = runawayAt(piece, tick, stage);
    const pose = dash ? frameAt(STRIDES, STRIDES_PER_SECOND, showTime) : x === worldX(piece) ? PUFFED : WARY;
    const sway = dash ? 18 : Math.round(6 * Math.sin(9 * showTime));
    renderer.put(DEPTH.debris, 'seedPop', x, y, frameAt(GLINTS, GLINTS_PER_SECOND, showTime));
    renderer.put(DEPTH.debris, 'goldenEgg', x, y, pose, `rotate(${sway}deg)`);
  };
}
