import { avalanche } from '../../game/stages/giants/avalanche.ts';
import { crane } from '../../game/stages/giants/crane.ts';
import { hawk } from '../../game/stages/giants/hawk.ts';
import { whale } from '../../game/stages/giants/whale.ts';
import { worm } from '../../game/stages/giants/worm.ts';
import type { KindName, Piece, PieceOf } from '../../game/stages/pieces/index.ts';
import type { World } from '../world.ts';
import { ballArt } from './ball.ts';
import { borderArt } from './border.ts';
import { giantArt } from './giant.ts';
import { hourglassArt } from './hourglass.ts';
import { lanternArt } from './lantern.ts';
import { padArt } from './pad.ts';
import { type PieceArt, PieceRenderer } from './piece-renderer.ts';
import { seaArt } from './sea.ts';
import { seedArt } from './seed.ts';
import { slideArt } from './slide.ts';
import { sparksArt } from './sparks.ts';
import { springArt } from './spring.ts';
import { drawTunnel } from './tunnel.ts';
import { updraftArt } from './updraft.ts';
import { waspsArt } from './wasps.ts';
import { whirlwindArt } from './whirlwind.ts';

/** The pieces and tunnels of the race's stage, if it has one. */
export class Pieces {
  #renderer: PieceRenderer;
  #arts: { [Name in KindName]: PieceArt<PieceOf<Name>> };

  constructor(world: World) {
    const renderer = new PieceRenderer(world);
    this.#renderer = renderer;
    const sea = seaArt(renderer);
    const swimmer = giantArt(renderer, whale);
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
      wasps: waspsArt(renderer),
      tide: sea,
      border: borderArt(renderer),
      crane: giantArt(renderer, crane),
      whale: (...drawn) => {
        sea(...drawn);
        swimmer(...drawn);
      },
      worm: giantArt(renderer, worm),
      avalanche: giantArt(renderer, avalanche),
      hawk: giantArt(renderer, hawk),
    };
  }

  /** Returns whether an animation needs another frame. */
  draw(showTime: number, realSeconds: number): boolean {
    const { race, camera, pan, gatesCamera } = this.#renderer.world;
    const stage = race?.course.stage;
    if (!stage || gatesCamera === undefined) return this.#renderer.frame(0, () => {});
    const { gates, pieces } = stage;
    const instant = { stage, run: race.star.flyer.run, tick: camera + pan, showTime, realSeconds };
    return this.#renderer.frame(pieces.length + gates.length, (index) => {
      const piece = pieces.at(index);
      if (piece) (this.#arts[piece.kind] as PieceArt<Piece>)(piece, instant, index);
      else drawTunnel(this.#renderer, index - pieces.length, instant);
    });
  }
}
