import type { Layer } from '../../canvas/display.ts';
import { LayerPool } from '../../canvas/layer-pool.ts';
import { BIRD_X, GROUND_Y, LIP_HEIGHT } from '../../game/rules/constants.ts';
import { gateDistance } from '../../game/rules/gates.ts';
import type { Run } from '../../game/rules/run.ts';
import type { Layout } from '../../game/stages/layout.ts';
import type { Piece } from '../../game/stages/pieces/index.ts';
import type { Circle } from '../../game/stages/pieces/kind.ts';
import type { ScenerySprite } from '../art.ts';
import { DEPTH } from '../art.ts';
import { toArt } from '../effects/effect.ts';
import { drawnPipes } from '../pipes.ts';
import { ART_PIXEL, inArtPixels } from '../view.ts';
import type { World } from '../world.ts';
import { paintFigures } from './figures.ts';

/** The instant of a stage, or of one section of a course, that a frame shows. */
export interface Instant {
  stage: Layout;
  /** That of the bird being watched. */
  run: Run;
  /** Where that bird is, along the section. */
  distance: number;
  /** The section's tick that the pipes are drawn at. It may be fractional. */
  tick: number;
  /** Seconds of movement that is only for show. They stand still under reduced motion. */
  showTime: number;
  /** Since the last frame. */
  realSeconds: number;
}

/** Draws one piece. `index` is its place among the course's. */
export type PieceArt<Drawn> = (piece: Drawn, instant: Instant, index: number) => void;

/** Beyond the window, for the shake to reveal. */
export const SLACK = 16;
/** No sprite reaches further from its middle. */
const SPRITE_REACH = 40;
/** In art pixels, from the middle of a small hazard to past the tips of its barbs. */
const HAZARD_REACH = 14;
/** Winds are painted afresh this often, and only moved in the frames between. */
const POSES_PER_SECOND = 30;
const WINDS_A_POSE = 4;

/** Whether another stretch of its kind begins where this one ends, and so draws that end. */
export function isFollowed(
  { kind, gate, gates }: Piece & { gates: number },
  pieces: readonly Piece[],
): boolean {
  return pieces.some((next) => next.kind === kind && next.gate === gate + gates);
}

/** Where pieces are drawn. Every x that it is given is a distance along the section that is being drawn. */
export class PieceRenderer {
  readonly world: World;
  /** A piece sets this to ask for another frame. */
  isBusy = false;
  /** The distance along the course at which that section begins. */
  origin = 0;
  readonly pool: LayerPool;
  /** The winds drawn in this frame so far, and in the whole of the last. */
  #winds = 0;
  #lastWinds = 0;

  constructor(world: World) {
    this.world = world;
    this.pool = new LayerPool(world.display, ART_PIXEL);
  }

  /** Where a column from sky to ground begins, and how many art pixels tall it is. */
  get column(): { top: number; height: number } {
    const top = this.world.display.view.top - SLACK;
    return { top, height: inArtPixels(GROUND_Y - top) };
  }

  /** Hides whatever `draw` does not draw again. Returns whether another frame is needed. */
  frame(draw: () => void): boolean {
    this.isBusy = false;
    this.#lastWinds = this.#winds;
    this.#winds = 0;
    this.pool.frame(draw);
    return this.isBusy;
  }

  /**
   * `pose` changes when the picture that a kind of wind shares is due again, and `turn` when the next wind should
   * copy it. A crowd of them take turns, so a frame's cost has a ceiling.
   */
  nextWind(time: number): { pose: number; turn: number } {
    const rounds = Math.ceil(this.#lastWinds / WINDS_A_POSE) || 1;
    const poses = Math.floor(time * POSES_PER_SECOND);
    return { pose: Math.floor(poses / rounds), turn: Math.floor((poses + this.#winds++) / rounds) };
  }

  onScreen(x: number): number {
    return BIRD_X + this.origin + x - (this.world.gatesCamera ?? 0);
  }

  sees(x: number, reach: number = SPRITE_REACH): boolean {
    const { left, width } = this.world.display.view;
    return Math.abs(this.onScreen(x) - left - width / 2) < width / 2 + reach;
  }

  layer(depth: number, opacity?: number): Layer {
    return this.pool.next(depth, opacity);
  }

  /** Centres a sprite on a point, if that is in view. */
  put(depth: number, sprite: ScenerySprite, x: number, y: number, frame = 0, more?: string): void {
    if (!this.sees(x)) return;
    const layer = this.layer(depth);
    this.world.sheet.picture(sprite, frame, layer);
    layer.centre(this.onScreen(x), y, more);
  }

  /** Draws a rigid row of hazards, all with one sprite, on one layer. */
  putHazards(name: ScenerySprite, pose: number, circles: readonly Circle[]): void {
    const [first, last] = [circles[0], circles[circles.length - 1]];
    const middle = { x: (first.x + last.x) / 2, y: (first.y + last.y) / 2 };
    const [across, down] = [last.x - first.x, last.y - first.y].map(toArt);
    if (!this.sees(middle.x, Math.abs(across) + SPRITE_REACH)) return;
    const [width, height] = [across, down].map((length) => 2 * (Math.abs(length >> 1) + HAZARD_REACH));
    const layer = this.layer(DEPTH.debris);
    layer.paint(`${name} ${pose} ${across} ${down}`, width, height, (context) => {
      context.translate(width / 2, height / 2);
      const figures = circles.map(({ x, y, radius }) => ({
        name,
        pose,
        radius,
        x: x - middle.x,
        y: y - middle.y,
      }));
      paintFigures(context, this.world.sheet, figures);
    });
    layer.centre(this.onScreen(middle.x), middle.y);
  }

  /** A sprite on each of a gate's pipes, `inset` from its lip. They share a layer, since each layer costs every frame. */
  putOnPipes(
    depth: number,
    sprite: ScenerySprite,
    gate: number,
    inset: number,
    instant: Instant,
    frame = 0,
  ): void {
    const x = gateDistance(gate);
    if (!this.sees(x)) return;
    const { sheet } = this.world;
    const { width, height } = sheet.size(sprite);
    const middle = instant.stage.gapY(gate, instant.tick);
    const places = drawnPipes(instant.stage.pipesAt(gate))
      .filter(({ side, edge, isStub }) => middle + side * edge < GROUND_Y && !(isStub && inset > LIP_HEIGHT))
      .map(({ side, edge }) => ({ side, reach: toArt(edge + inset) }));
    if (!places.length) return;
    const half = Math.max(...places.map(({ reach }) => Math.abs(reach))) + height;
    const layer = this.layer(depth);
    layer.paint(sprite + frame + JSON.stringify(places), width, 2 * half, (context) => {
      for (const { side, reach } of places) {
        context.setTransform(1, 0, 0, side, 0, half);
        sheet.draw(context, sprite, 0, reach - height / 2, frame);
      }
    });
    layer.centre(this.onScreen(x), middle);
  }
}
