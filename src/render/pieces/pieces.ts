import type { KindName, Piece, PieceOf } from '../../game/stages/pieces/index.ts';
import type { World } from '../world.ts';
import { ballArt } from './ball.ts';
import { hourglassArt } from './hourglass.ts';
import { lanternArt } from './lantern.ts';
import { padArt } from './pad.ts';
import { type PieceArt, PieceRenderer } from './piece-renderer.ts';
import { seedArt } from './seed.ts';
import { slideArt } from './slide.ts';
import { sparksArt } from './sparks.ts';
import { springArt } from './spring.ts';
import { updraftArt } from './updraft.ts';
import { whirlwindArt } from './whirlwind.ts';

/** The pieces of the race's stage, if it has one. */
export class Pieces {
  #renderer: PieceRenderer;
  #arts: { [Name in KindName]: PieceArt<PieceOf<Name>> };

  constructor(world: World) {
    const renderer = new PieceRenderer(world);
    this.#renderer = renderer;
    this.#arts = {
      seed: seedArt(renderer),
      slide: slideArt(renderer),
      ball: ballArt(renderer),
      updraft: updraftArt(renderer),
      whirlwind: whirlwindArt(renderer),
      spring: springArt(renderer),
      pad: padArt(renderer),
      sparks: sparksArt(renderer),
      lantern: lanternArt(renderer),
      hourglass: hourglassArt(renderer),
    };
  }

  /** Returns whether an animation needs another frame. */
  draw(showTime: number, realSeconds: number): boolean {
    const { race, camera, pan, gatesCamera } = this.#renderer.world;
    const stage = race?.course.stage;
    if (!stage || gatesCamera === undefined) return this.#renderer.frame(0, () => {});
    const { pieces } = stage;
    const instant = { stage, run: race.star.flyer.run, tick: camera + pan, showTime, realSeconds };
    return this.#renderer.frame(pieces.length, (index) =>
      (this.#arts[pieces[index].kind] as PieceArt<Piece>)(pieces[index], instant, index),
    );
  }
}
