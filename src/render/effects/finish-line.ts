import type { Context } from '../../canvas/cached-canvas.ts';
import { Layer } from '../../canvas/display.ts';
import { GLIDE_TICKS } from '../../game/flight/aftermath.ts';
import { FINISHED } from '../../game/rules/bird-state.ts';
import { BIRD_X, GAP_HALF_HEIGHT, GROUND_Y, TICKS_PER_SECOND } from '../../game/rules/constants.ts';
import { gapY } from '../../game/rules/course.ts';
import { gateDistance } from '../../game/rules/gates.ts';
import { DEPTH, INK } from '../art.ts';
import { ART_PIXEL, inArtPixels } from '../view.ts';
import type { World } from '../world.ts';

/** In art pixels: as far as the tape of the widest gap whips, both ways. */
const TAPE_ROOM = 72;
/** The beak is this far ahead of the bird's middle, and meets the tape as the gate is scored. */
const BEAK = 18;
const FLUTTER_SECONDS = 1.4;
const POSES_PER_SECOND = 30;

/** Each half hangs from its lip. Once snapped, it whips forward, recoils and settles at half its length. */
function paintTape(context: Context, sinceSnap: number | undefined): void {
  const half = context.canvas.height / 2;
  const time = Math.min(sinceSnap ?? 0, FLUTTER_SECONDS);
  const energy = sinceSnap === undefined ? 0 : 1 - time / FLUTTER_SECONDS;
  const length = half * (sinceSnap === undefined ? 1 : Math.max(0.45, 0.85 - 3 * time));
  for (const isOutline of [true, false]) {
    for (const side of [1, -1]) {
      let [x, y] = [TAPE_ROOM / 2, half - side * (half - 1)];
      for (let along = 0; along < length; along++) {
        const angle = 1.7 * energy * energy * (along / length) * Math.cos(time * 13 - along * 0.1);
        context.fillStyle = isOutline ? INK : along % 6 < 3 ? '#e8433f' : '#fff';
        const reach = isOutline ? 2 : 1;
        context.fillRect(Math.round(x) - reach, Math.round(y) - reach, 2 * reach + 1, 2 * reach);
        x += Math.sin(angle);
        y += side * Math.cos(angle);
      }
    }
  }
}

/** The tape across a course's last gap, and the nest where its finishers land. */
export class FinishLine {
  #world: World;
  #tape: Layer;
  #nest: Layer[];

  constructor(world: World) {
    const { display, sheet } = world;
    this.#world = world;
    this.#tape = new Layer(display, DEPTH.backdrop, ART_PIXEL);
    this.#nest = [DEPTH.debris, DEPTH.effects].map((depth) => new Layer(display, depth, ART_PIXEL));
    for (const [frame, layer] of this.#nest.entries()) sheet.picture('nest', frame, layer);
  }

  draw(): void {
    const { race, camera, pan, display } = this.#world;
    const gate = (race?.course.gates ?? Infinity) - 1;
    const x = BIRD_X + gateDistance(gate) - camera;
    if (!race || x > display.view.left + display.view.width + TAPE_ROOM) {
      for (const layer of [this.#tape, ...this.#nest]) layer.hide();
      return;
    }
    const { run, ticksOver } = race.star.flyer;
    const pose =
      run.ending === FINISHED ? Math.floor((ticksOver / TICKS_PER_SECOND) * POSES_PER_SECOND) : undefined;
    const sinceSnap = pose === undefined ? pose : Math.min(pose / POSES_PER_SECOND, FLUTTER_SECONDS);
    this.#tape.paint(
      sinceSnap,
      TAPE_ROOM,
      inArtPixels(race.course.stage?.gates[gate].opening ?? 2 * GAP_HALF_HEIGHT),
      (context) => paintTape(context, sinceSnap),
    );
    this.#tape.centre(x + BEAK, gapY(race.course, gate, camera + pan));
    for (const layer of this.#nest)
      if (race.star.home) layer.hide();
      else layer.centre(x + GLIDE_TICKS / 2, GROUND_Y - 6);
  }
}
