/** The smoke, bubbles, spray, dust and planks that a bird throws about in its forms. */

import { Layer } from '../../canvas/display.ts';
import { bounceOffWalls, Collisions } from '../../engine/collisions.ts';
import { type Point, TURN } from '../../engine/math.ts';
import { type Emitter, Particles } from '../../engine/particles.ts';
import { createRandom } from '../../engine/random.ts';
import { BIRD_X, GROUND_Y } from '../../game/rules/constants.ts';
import { SURFACE_Y } from '../../game/stages/room.ts';
import { DEPTH } from '../art.ts';
import { paintAround, toArt } from '../effects/effect.ts';
import { ART_PIXEL } from '../view.ts';
import type { World } from '../world.ts';

/** Each is named for its sprite, whose frames are its life. A plank's are half a turn. */
const KINDS = {
  smoke: { frames: 6, gravity: 0, drag: 3 },
  bubble: { frames: 4, gravity: -380, drag: 4 },
  drop: { frames: 4, gravity: 800, drag: 0.6 },
  dust: { frames: 4, gravity: 0, drag: 6 },
  twinkle: { frames: 3, gravity: 0, drag: 5 },
  plank: { frames: 6, gravity: 900, drag: 0.5 },
};
type Kind = keyof typeof KINDS;

const MOST_OF_A_KIND = 48;
const PLANK_FRAMES_PER_SECOND = 20;
const ABOVE_GROUND = { left: -Infinity, top: -Infinity, right: Infinity, bottom: GROUND_Y };

/** A burst of one kind. It fans out by `spread` of a turn, or else all round. */
export interface Spray extends Pick<Emitter, 'count' | 'speed' | 'life'> {
  kind: Kind;
  spread?: number;
}

/** They all share one layer, and their x is a distance along the course. */
export class Motes {
  #world: World;
  #layer: Layer;
  #random = createRandom(1);
  #pools = new Map<Kind, Particles>();
  #planks: Collisions;

  constructor(world: World) {
    this.#world = world;
    this.#layer = new Layer(world.display, DEPTH.debris, ART_PIXEL);
    this.#planks = new Collisions(this.#poolOf('plank'));
  }

  /** `heading` is in turns, clockwise from straight ahead. */
  emit({ kind, spread = 1, ...burst }: Spray, at: Point, heading = 0): void {
    const direction = [TURN * (heading - spread / 2), TURN * (heading + spread / 2)] as const;
    this.#poolOf(kind).emit({ ...burst, direction, kinds: [0, 1, 2], radius: 4 }, at, this.#random);
  }

  clear(): void {
    for (const pool of this.#pools.values()) pool.count = 0;
  }

  /** Returns whether any are left. */
  draw(seconds: number): boolean {
    const { sheet, camera } = this.#world;
    const drawn = [...this.#pools].flatMap(([kind, pool]) => {
      const { frames } = KINDS[kind];
      this.#move(kind, pool, seconds);
      return Array.from({ length: pool.count }, (_, i) => ({
        kind,
        x: BIRD_X + pool.x[i] - camera,
        y: pool.y[i],
        frame: Math.floor(
          kind === 'plank'
            ? (2 * pool.kind[i] + pool.age[i] * PLANK_FRAMES_PER_SECOND) % frames
            : (frames * pool.age[i]) / pool.life[i],
        ),
      }));
    });
    paintAround(this.#layer, drawn, (context) => {
      for (const { kind, x, y, frame } of drawn) sheet.drawCentred(context, kind, toArt(x), toArt(y), frame);
    });
    return drawn.length > 0;
  }

  #move(kind: Kind, pool: Particles, seconds: number): void {
    if (!pool.count) return;
    pool.update(seconds, KINDS[kind].gravity, KINDS[kind].drag);
    if (kind === 'plank') {
      this.#planks.bounceOffEachOther(0.5);
      bounceOffWalls(pool, ABOVE_GROUND, 0.5);
    }
    // What has left the window would only make the layer larger.
    const behind = this.#world.camera - BIRD_X + this.#world.display.view.left - 16;
    for (let i = pool.count - 1; i >= 0; i--)
      if (pool.x[i] < behind || (kind === 'bubble' && pool.y[i] < SURFACE_Y)) pool.remove(i);
  }

  #poolOf(kind: Kind): Particles {
    const pool = this.#pools.get(kind) ?? new Particles(MOST_OF_A_KIND);
    this.#pools.set(kind, pool);
    return pool;
  }
}
