import { type Slices, workFor } from '../../engine/slices.ts';
import { BIRD_X } from '../../game/rules/constants.ts';
import type { Section } from '../../game/stages/layout.ts';
import type { KindName, Piece, PieceOf } from '../../game/stages/pieces/index.ts';
import { sectionsOver, startOf } from '../../game/stages/sections.ts';
import type { World } from '../world.ts';
import { ballArt } from './ball.ts';
import { borderArt } from './border.ts';
import { cratesArt } from './crates.ts';
import { flypastArt } from './flypast.ts';
import { giantArt } from './giant.ts';
import { hourglassArt } from './hourglass.ts';
import { jellyfishArt } from './jellyfish.ts';
import { lanternArt } from './lantern.ts';
import { meteorsArt } from './meteors.ts';
import { padArt } from './pad.ts';
import { type Instant, type PieceArt, PieceRenderer } from './piece-renderer.ts';
import { drawRoadSigns, partsRoadsAt } from './road-signs.ts';
import { runawayArt } from './runaway.ts';
import { seaArt } from './sea.ts';
import { seedArt } from './seed.ts';
import { slideArt } from './slide.ts';
import { sparksArt } from './sparks.ts';
import { spikesArt } from './spikes.ts';
import { springArt } from './spring.ts';
import { drawTunnel } from './tunnel.ts';
import { updraftArt } from './updraft.ts';
import { waspsArt } from './wasps.ts';
import { weakSpotArt } from './weak-spot.ts';
import { whirlwindArt } from './whirlwind.ts';

/** In world pixels: no piece is drawn further from its section. */
const MARGIN = 160;
/** The section this far ahead is simulated a little in each frame, so that none has to wait. */
const PREPARES_AHEAD = 900;
const PREPARING_MS = 2;

/** A form is drawn from its gates, by `render/forms`, whichever piece put it there. */
function leftToForms(): void {}

/** The pieces and tunnels of the race's course, if it has any. */
export class Pieces {
  #renderer: PieceRenderer;
  #preparing?: Slices<unknown>;
  #arts: { [Name in KindName]: PieceArt<PieceOf<Name>> };

  constructor(world: World) {
    const renderer = new PieceRenderer(world);
    this.#renderer = renderer;
    const giant = giantArt(renderer);
    const seed = seedArt(renderer);
    this.#arts = {
      seed,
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
      tide: seaArt(renderer),
      border: borderArt(renderer),
      crane: giant,
      whale: giant,
      worm: giant,
      avalanche: giant,
      hawk: giant,
      fight: giant,
      weakspot: weakSpotArt(renderer),
      rocket: leftToForms,
      diver: leftToForms,
      bat: leftToForms,
      crates: cratesArt(renderer),
      jellyfish: jellyfishArt(renderer),
      spikes: spikesArt(renderer),
      runaway: runawayArt(renderer, seed),
      meteors: meteorsArt(renderer),
      flypast: flypastArt(renderer),
    };
  }

  /** Returns whether an animation needs another frame. */
  draw(showTime: number, realSeconds: number): boolean {
    const renderer = this.#renderer;
    const { race, camera, pan, gatesCamera, display } = renderer.world;
    const terrain = race?.course.terrain;
    return renderer.frame(() => {
      if (!terrain || gatesCamera === undefined) return;
      const { run } = race.star.flyer;
      const left = gatesCamera - BIRD_X + display.view.left;
      const right = left + display.view.width;
      for (const section of sectionsOver(terrain, left - MARGIN, right + MARGIN)) {
        renderer.origin = startOf(section);
        const [tick, distance] = [camera + pan, run.distance].map((each) => each - renderer.origin);
        this.#drawSection(section, { stage: section.layout, run, distance, tick, showTime, realSeconds });
      }
      this.#preparing ??= terrain.sectionAt(camera + PREPARES_AHEAD).layout.preparing();
      if (!workFor(this.#preparing, PREPARING_MS, performance)) this.#preparing = undefined;
    });
  }

  /** Pieces borrow layers by their numbers, and tunnels and signs by their gates', counted below zero. */
  #drawSection({ layout, shift, firstPiece }: Section, instant: Instant): void {
    const { pool } = this.#renderer;
    for (const [index, piece] of layout.pieces.entries())
      pool.lendTo(firstPiece + index, () =>
        (this.#arts[piece.kind] as PieceArt<Piece>)(piece, instant, firstPiece + index),
      );
    for (const gate of layout.gates.keys())
      if (layout.hasTunnelTo(gate))
        pool.lendTo(-shift - gate - 1, () => drawTunnel(this.#renderer, gate, instant));
      else if (partsRoadsAt(layout, gate))
        pool.lendTo(-shift - gate - 1, () => drawRoadSigns(this.#renderer, gate, instant));
  }
}
