import { LayerPool } from '../../canvas/layer-pool.ts';
import { inOutQuad } from '../../engine/easing.ts';
import { lerp, progress } from '../../engine/math.ts';
import { GLIDE_TICKS } from '../../game/flight/aftermath.ts';
import { FINISHED } from '../../game/rules/bird-state.ts';
import { birdSprite, DEPTH } from '../art.ts';
import { WING_LEVEL, waitingPose } from '../bird-pose.ts';
import { moodFrame } from '../effects/moods.ts';
import { ART_PIXEL } from '../view.ts';
import type { World } from '../world.ts';

/** They fly in files of three, which all fit behind the bird on the narrowest phone. */
const FILES = [-1, 1, 0];
const FIRST_RANK = 24;
const RANK_SPACING = 16;
const FILE_SPACING = 32;
/** How quickly the first rank closes on the leader's height, per second. Those further back are slower. */
const FOLLOWING_RATE = 9;
const PILE_STEP = 22;

/** The birds that fly behind the player's. At the finish, they all pile into a nest that was made for one. */
export class Followers {
  #world: World;
  #pool: LayerPool;
  #heights: number[] = [];

  constructor(world: World) {
    this.#world = world;
    this.#pool = new LayerPool(world.display, ART_PIXEL);
  }

  draw(showTime: number, gameSeconds: number): void {
    const { birds, sheet } = this.#world;
    const leader = birds.drawn.find(({ racer }) => racer.followers);
    const looks = leader?.racer.followers ?? [];
    this.#heights.length = looks.length;
    this.#pool.lend(looks.length, (index) => {
      if (!leader) return;
      const { run, ticksOver } = leader.racer.flyer;
      const rank = Math.floor(index / FILES.length);
      const file = FILES[index % FILES.length];
      const rate = Math.min(1, (FOLLOWING_RATE * gameSeconds) / (1 + rank / 2));
      this.#heights[index] = lerp(this.#heights[index] ?? leader.y, leader.y, rate);
      const { wing, bob } = waitingPose(showTime + index * 0.14);
      const flying = {
        x: leader.x - FIRST_RANK - rank * RANK_SPACING - (file ? 0 : RANK_SPACING),
        y: this.#heights[index] + file * (FILE_SPACING + rank * 20) + bob,
      };
      const landing = GLIDE_TICKS * lerp(0.6, 1, (index + 1) / looks.length);
      const piled = run.ending === FINISHED ? inOutQuad(progress(ticksOver, landing - 50, landing)) : 0;
      const sway = (index + 1) * Math.sin(3 * showTime + index / 3);
      const layer = this.#pool.next(DEPTH.ghosts);
      if (piled < 1) sheet.picture(birdSprite(sheet, looks[index]), wing, layer);
      else sheet.picture(birdSprite(sheet, looks[index], 'moods'), moodFrame('happy', WING_LEVEL), layer);
      layer.centre(
        lerp(flying.x, leader.x + sway, piled),
        lerp(flying.y, leader.y - (index + 1) * PILE_STEP, piled),
      );
    });
  }
}
