import type { KindName, Piece, PieceOf } from '../../game/stages/pieces/index.ts';
import type { World } from '../world.ts';
import { ballArt } from './ball.ts';
import { Easel, type PieceArt } from './easel.ts';
import { hourglassArt } from './hourglass.ts';
import { lanternArt } from './lantern.ts';
import { padArt } from './pad.ts';
import { seedArt } from './seed.ts';
import { slideArt } from './slide.ts';
import { sparksArt } from './sparks.ts';
import { springArt } from './spring.ts';
import { updraftArt } from './updraft.ts';
import { whirlwindArt } from './whirlwind.ts';

/** The pieces of the race's stage, if it has one. */
export class Pieces {
  #easel: Easel;
  #arts: { [Name in KindName]: PieceArt<PieceOf<Name>> };

  constructor(world: World) {
    const easel = new Easel(world);
    this.#easel = easel;
    this.#arts = {
      seed: seedArt(easel),
      slide: slideArt(easel),
      ball: ballArt(easel),
      updraft: updraftArt(easel),
      whirlwind: whirlwindArt(easel),
      spring: springArt(easel),
      pad: padArt(easel),
      sparks: sparksArt(easel),
      lantern: lanternArt(easel),
      hourglass: hourglassArt(easel),
    };
  }

  /** Returns whether something must finish. */
  draw(showTime: number, realSeconds: number): boolean {
    const { race, camera, pan, gatesCamera } = this.#easel.world;
    const layout = race?.course.layout;
    if (!layout || gatesCamera === undefined) return this.#easel.frame(0, () => {});
    const { pieces } = layout.stage;
    const instant = { layout, run: race.star.flyer.run, tick: camera + pan, showTime, realSeconds };
    return this.#easel.frame(pieces.length, (index) =>
      (this.#arts[pieces[index].kind] as PieceArt<Piece>)(pieces[index], instant, index),
    );
  }
}
