import { Layer } from '../../canvas/display.ts';
import { progress } from '../../engine/math.ts';
import { outBack } from '../../engine/more-easing.ts';
import { MEDALS, type Medal, medalOn } from '../../game/progress/medals.ts';
import { BIRD_X, GAP_HALF_HEIGHT, PIPE_HALF_WIDTH } from '../../game/rules/constants.ts';
import { gapY } from '../../game/rules/course.ts';
import { gateDistance } from '../../game/rules/gates.ts';
import { DEPTH } from '../art.ts';
import { ART_PIXEL } from '../view.ts';
import type { World } from '../world.ts';

/** From the gap's edge to the flag's middle, which keeps it on the pipe and out of the way. */
const FLAG_CLEARANCE = 44;
/** A gap below this has no room for the flag beneath it. */
const LOW_GAP = 270;
const WAVE_DISTANCE = 24;
const POP_SECONDS = 0.4;
/** From the score's middle to the medal's. */
const BESIDE_SCORE = 58;

/** What there is to chase: a flag on the gate of the player's best, and a medal that pops up beside the score. */
export class Goals {
  #world: World;
  #flag: Layer;
  #medal: Layer;
  #shown?: Medal;
  #age = 0;

  constructor(world: World) {
    this.#world = world;
    this.#flag = new Layer(world.display, DEPTH.debris, ART_PIXEL);
    this.#medal = new Layer(world.display, DEPTH.score, ART_PIXEL);
  }

  /** Returns whether the medal is still popping. */
  draw(seconds: number): boolean {
    const { race, score, sheet, scoreCentre, reducedMotion } = this.#world;
    const goals = race?.star.goals;
    this.#drawFlag(goals?.best ?? 0);
    const medal = goals && medalOn(race.course, score ?? 0);
    this.#age = medal === this.#shown ? this.#age + seconds : 0;
    this.#shown = medal;
    if (!medal) {
      this.#medal.hide();
      return false;
    }
    const popped = reducedMotion ? 1 : progress(this.#age, 0, POP_SECONDS);
    sheet.picture('medal', MEDALS.indexOf(medal), this.#medal);
    this.#medal.centre(
      scoreCentre.x - BESIDE_SCORE,
      scoreCentre.y,
      `scale(${outBack(popped)}) rotate(${(popped - 1) * 90}deg)`,
    );
    return popped < 1;
  }

  #drawFlag(best: number): void {
    const { race, gatesCamera, camera, sheet, display } = this.#world;
    const x = BIRD_X + gateDistance(best - 1) - (gatesCamera ?? -Infinity);
    if (!race || !best || Math.abs(x - display.view.left) > display.view.width + 2 * PIPE_HALF_WIDTH) {
      this.#flag.hide();
      return;
    }
    const middle = gapY(race.course, best - 1, race.star.flyer.position(race.blend).distance);
    sheet.picture('flag', Math.floor(Math.abs(camera) / WAVE_DISTANCE) % 2, this.#flag);
    this.#flag.centre(x, middle + (middle > LOW_GAP ? -1 : 1) * (GAP_HALF_HEIGHT + FLAG_CLEARANCE));
  }
}
