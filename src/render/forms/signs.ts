/** What tells the player of a change: the badge ahead, and the burst as it comes. */

import { LayerPool } from '../../canvas/layer-pool.ts';
import { frameAt } from '../../canvas/sprite-sheet.ts';
import { inQuad } from '../../engine/easing.ts';
import { lerp, progress } from '../../engine/math.ts';
import { BIRD_X } from '../../game/rules/constants.ts';
import { gapY } from '../../game/rules/course.ts';
import { gateDistance } from '../../game/rules/gates.ts';
import { DEPTH, type ScenerySprite } from '../art.ts';
import type { DrawnBird } from '../birds.ts';
import { ART_PIXEL } from '../view.ts';
import type { World } from '../world.ts';
import { type Stretch, ticksSinceChange } from './changes.ts';

/** Over this distance a badge flies to meet the bird, which cannot miss it, and shrinks so as to hide no lip. */
const HOMING = 56;
const BURST_TICKS = 42;
const BURST_FRAMES = 6;

export class Signs {
  #world: World;
  #pool: LayerPool;

  constructor(world: World) {
    this.#world = world;
    this.#pool = new LayerPool(world.display, ART_PIXEL);
  }

  /** `star` is the bird being watched, if it is in view. */
  draw(stretches: readonly Stretch[], star: DrawnBird | undefined, showTime: number): void {
    const pool = this.#pool;
    pool.frame(() => {
      // The first is cut short, and so does not begin with a change.
      for (const stretch of stretches.slice(1))
        pool.lendTo(stretch.from, () => this.#drawBadge(stretch, star, showTime));
      if (star && stretches.length) pool.lendTo(-1, () => this.#drawBurst(star));
    });
  }

  #put(depth: number, sprite: ScenerySprite, frame: number, x: number, y: number, scale = 1): void {
    const layer = this.#pool.next(depth);
    this.#world.sheet.picture(sprite, frame, layer);
    layer.centre(x, y, `scale(${scale})`);
  }

  #drawBadge({ name, from }: Stretch, star: DrawnBird | undefined, showTime: number): void {
    const { race, camera, pan, gatesCamera = camera } = this.#world;
    const distance = gateDistance(from);
    if (!race || from >= race.course.gates - 1 || race.star.flyer.run.distance >= distance) return;
    const x = BIRD_X + distance - gatesCamera;
    const near = star?.racer.flyer.run.tick ? inQuad(progress(x - star.x, HOMING, 0)) : 0;
    const y = lerp(gapY(race.course, from, camera + pan) + 3 * Math.sin(4 * showTime), star?.y ?? 0, near);
    this.#put(DEPTH.debris, `${name}Badge`, frameAt([0, 1], 4, showTime), x, y, 1 - near / 2);
  }

  #drawBurst({ racer, x, y }: DrawnBird): void {
    const { run } = racer.flyer;
    const share = ticksSinceChange(run) / BURST_TICKS;
    if (share && share < 1 && !run.ending)
      this.#put(DEPTH.scarf, 'burst', this.#world.reducedMotion ? 2 : Math.floor(share * BURST_FRAMES), x, y);
  }
}
