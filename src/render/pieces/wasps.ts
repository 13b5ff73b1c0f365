import { frameAt } from '../../canvas/sprite-sheet.ts';
import { gateDistance } from '../../game/rules/gates.ts';
import { type Wasps, waspShapes } from '../../game/stages/pieces/wasps.ts';
import { landAlong } from '../../game/stages/sections.ts';
import type { Land } from '../../game/stages/stage.ts';
import type { ScenerySprite } from '../art.ts';
import type { PieceArt, PieceRenderer } from './piece-renderer.ts';

/** What each land has in a wasp's place, and how many poses it strikes in a second. */
export const CREATURES: Record<Land, [sprite: ScenerySprite, pace: number]> = {
  town: ['wasp', 10],
  coast: ['puffer', 5],
  desert: ['scarab', 10],
  peaks: ['moth', 5],
  aurora: ['ghost', 4],
};

export function waspsArt(renderer: PieceRenderer): PieceArt<Wasps> {
  return (piece, { tick, showTime }, index) => {
    const shapes = waspShapes(piece, tick);
    const terrain = renderer.world.race?.course.terrain;
    if (!terrain || !shapes.some(({ x }) => renderer.sees(x))) return;
    const [sprite, pace] = CREATURES[landAlong(terrain, renderer.origin + gateDistance(piece.gate))];
    renderer.putHazards(sprite, frameAt([0, 1], pace, showTime + index / 7), shapes);
  };
}
