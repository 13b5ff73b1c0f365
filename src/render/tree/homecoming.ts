/** The end of the flight home: the player's tree, and the five giants round it, each waving a white flag. */

import type { Context } from '../../canvas/cached-canvas.ts';
import { LayerPool } from '../../canvas/layer-pool.ts';
import { BIRD_X, GROUND_Y, WORLD_WIDTH } from '../../game/rules/constants.ts';
import { DEPTH, type ScenerySprite, type Sheet } from '../art.ts';
import { ART_PIXEL } from '../view.ts';
import type { World } from '../world.ts';
import { FURTHER, shareLanded, trunkAt } from './landing.ts';
import { paintTree, TREE_WIDTH, treeHeight } from './tree.ts';

/** A sprite, how far it stands from the trunk, and the size at which it is shown. The largest keep furthest off. */
const GUESTS: [sprite: ScenerySprite, x: number, size: number][] = [
  ['whale', 112, 0.5],
  ['hawk', -112, 0.5],
  ['craneCab', 56, 0.5],
  ['snowman', -70, 0.75],
  ['bigWormHead', -32, 0.5],
];
const FLAG_ROOM = 34;
const WAVES_A_SECOND = 1.5;

function paintGuest(context: Context, sheet: Sheet, sprite: ScenerySprite, wave: number): void {
  const { width, height } = sheet.size(sprite);
  context.save();
  context.translate(FLAG_ROOM + width * 0.7, FLAG_ROOM + height * 0.2);
  context.scale(2, 2);
  sheet.draw(context, 'pennant', wave, -19, wave);
  context.restore();
  sheet.draw(context, sprite, FLAG_ROOM, FLAG_ROOM);
  sheet.drawCentred(context, 'wound', FLAG_ROOM + width * 0.62, FLAG_ROOM + height * 0.62);
}

export class Homecoming {
  #world: World;
  #pool: LayerPool;

  constructor(world: World) {
    this.#world = world;
    this.#pool = new LayerPool(world.display, ART_PIXEL);
  }

  draw(showTime: number): void {
    const world = this.#world;
    const { race, sheet, camera, display } = world;
    this.#pool.frame(() => {
      const { home, flyer } = race?.racers[0] ?? {};
      // The flags come with the last part of the game.
      if (!race || !home || !flyer || !sheet.has('pennant')) return;
      const x = BIRD_X + trunkAt(race.course) - camera;
      if (x - TREE_WIDTH > display.view.left + display.view.width) return;
      // The tree ends in the middle of a phone, and left of a wide window's results.
      const middle = Math.min(WORLD_WIDTH / 2, display.view.left + TREE_WIDTH);
      if (flyer.run.ending) world.pan = shareLanded(flyer) * (middle - BIRD_X - FURTHER);
      this.#pool.lendTo(0, () => {
        const height = treeHeight(home);
        const tree = this.#pool.next(DEPTH.backdrop);
        tree.paint(home, TREE_WIDTH, height, (context) => {
          context.translate(TREE_WIDTH / 2, height);
          paintTree(context, home);
        });
        tree.centre(x, GROUND_Y - (height * ART_PIXEL) / 2);
        for (const [index, [sprite, aside, size]] of GUESTS.entries()) {
          const sway = Math.sin((showTime * WAVES_A_SECOND + index / 3) * 2 * Math.PI);
          const { width, height: tall } = sheet.size(sprite);
          const guest = this.#pool.next(DEPTH.backdrop);
          guest.paint(sprite + (sway > 0), width + 2 * FLAG_ROOM, tall + FLAG_ROOM, (context) =>
            paintGuest(context, sheet, sprite, Number(sway > 0)),
          );
          const facing = aside < 0 && sprite === 'hawk' ? -size : size;
          guest.centre(
            x + aside,
            GROUND_Y + 3 - (tall + FLAG_ROOM) * size,
            `scale(${facing},${size}) rotate(${5 * sway}deg)`,
          );
        }
      });
    });
  }
}
