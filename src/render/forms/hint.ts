import { Layer } from '../../canvas/display.ts';
import { frameAt } from '../../canvas/sprite-sheet.ts';
import { clamp } from '../../engine/math.ts';
import { BIRD_X, GROUND_Y } from '../../game/rules/constants.ts';
import type { FormName } from '../../game/rules/forms.ts';
import { gateDistance } from '../../game/rules/gates.ts';
import { DEPTH } from '../art.ts';
import type { DrawnBird } from '../birds.ts';
import { ART_PIXEL } from '../view.ts';
import type { World } from '../world.ts';
import type { Stretch } from './changes.ts';

/** The board lies on the ground, where it hides no gap. It keeps pace with the bird for the form's first gates. */
const BOARD = { ahead: 54, y: GROUND_Y + 58, gates: 2, frames: 16, perSecond: 8 };
/** From the bird to the arrow, and from the arrow to the hand. */
const ARROW = { ahead: 44, aside: 40, hand: 34 };
/** In ticks after the change. The arrow has gone before it could point at a hazard, since the first gate has room. */
const ARROW_SHOWN = [12, 120];

/** What a press does in a form that is new to the player: a board that acts it out, and an arrow at the bird. */
export class Hint {
  #world: World;
  #board: Layer;
  #arrow: Layer;
  #hand: Layer;
  /** The forms that the player has flown to their end on this visit. */
  #known = new Set<FormName>();

  constructor(world: World) {
    this.#world = world;
    this.#board = new Layer(world.display, DEPTH.debris, ART_PIXEL);
    this.#arrow = new Layer(world.display, DEPTH.backdrop, ART_PIXEL);
    this.#hand = new Layer(world.display, DEPTH.backdrop, ART_PIXEL);
  }

  learn(name: FormName): void {
    this.#known.add(name);
  }

  /** `star` is the bird being watched, if it is in view. */
  draw(stretches: readonly Stretch[], star: DrawnBird | undefined, showTime: number): void {
    const isPlaying = star?.racer.role === 'player' && !star.racer.flyer.run.ending;
    const lesson = isPlaying
      ? stretches.find(
          ({ name, to }) =>
            name !== 'bird' && !this.#known.has(name) && gateDistance(to) > star.racer.flyer.run.distance,
        )
      : undefined;
    const hasBoard = !!lesson && this.#drawBoard(lesson, showTime);
    if (!hasBoard) this.#board.hide();
    this.#world.display.root.classList.toggle('hinting', hasBoard);
    if (lesson && star && this.#drawArrow(lesson, star, showTime)) return;
    this.#arrow.hide();
    this.#hand.hide();
  }

  /** Returns whether it shows. While the bird waits, the ground has the coach's words on it. */
  #drawBoard({ name, from, to }: Stretch, showTime: number): boolean {
    const { race, sheet, camera, display, reducedMotion } = this.#world;
    if (name === 'bird' || !race?.started) return false;
    const [start, end] = [from, Math.min(to, from + BOARD.gates)].map(gateDistance);
    const x = BIRD_X + clamp(camera + BOARD.ahead, start, end) - camera;
    const reach = (sheet.size(`${name}Hint`).width * ART_PIXEL) / 2;
    if (x + reach < display.view.left || x - reach > display.view.left + display.view.width) return false;
    const frame = reducedMotion ? 0 : Math.floor(showTime * BOARD.perSecond) % BOARD.frames;
    sheet.picture(`${name}Hint`, frame, this.#board);
    this.#board.centre(x, BOARD.y);
    return true;
  }

  /** Returns whether it shows. */
  #drawArrow({ name, from }: Stretch, { racer, x, y }: DrawnBird, showTime: number): boolean {
    const { race, sheet, reducedMotion } = this.#world;
    const { form, distance, direction } = racer.flyer.run;
    const since = distance - gateDistance(from);
    if (form.name !== name || (race?.started && (since < ARROW_SHOWN[0] || since > ARROW_SHOWN[1])))
      return false;
    // In every form, a press sends the bird against its pull.
    const [across, down] = [x + ARROW.ahead, y - direction * ARROW.aside];
    sheet.picture(name === 'bat' ? 'straightArrow' : 'slantedArrow', 0, this.#arrow);
    this.#arrow.centre(across, down, `scaleY(${-direction})`);
    sheet.picture('pressingHand', reducedMotion ? 1 : frameAt([1, 0], 3, showTime), this.#hand);
    this.#hand.centre(across + ARROW.hand, down + 8);
    return true;
  }
}
