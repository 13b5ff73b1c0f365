import { Layer } from '../../canvas/display.ts';
import { frameAt } from '../../canvas/sprite-sheet.ts';
import { clamp } from '../../engine/math.ts';
import { BIRD_X, GROUND_Y } from '../../game/rules/constants.ts';
import { BAT, BIRD, type FormName } from '../../game/rules/forms.ts';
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
const ARROW_SHOWN = { from: 12, to: 120 };

/** What a press does in a form that is new to the player: a board that acts it out, and an arrow at the bird. */
export class Hint {
  #world: World;
  #board: Layer;
  #arrow: Layer;
  #hand: Layer;
  /** The forms that the player has flown to their end on this visit. */
  #known = new Set<FormName>(['bird']);

  constructor(world: World) {
    this.#world = world;
    this.#board = new Layer(world.display, DEPTH.debris, ART_PIXEL);
    this.#arrow = new Layer(world.display, DEPTH.land, ART_PIXEL);
    this.#hand = new Layer(world.display, DEPTH.land, ART_PIXEL);
  }

  learn(name: FormName): void {
    this.#known.add(name);
  }

  /** `star` is the bird being watched, if it is in view. */
  draw(stretches: readonly Stretch[], star: DrawnBird | undefined, showTime: number): void {
    const { race, display } = this.#world;
    const player = star?.racer.role === 'player' && !star.racer.flyer.run.ending ? star : undefined;
    const { form = BIRD, distance = 0 } = player?.racer.flyer.run ?? {};
    // While the bird waits, the ground has the coach's words on it.
    const lesson =
      player && race?.started
        ? stretches.find(({ name, to }) => !this.#known.has(name) && gateDistance(to) > distance)
        : undefined;
    const since = lesson?.name === form.name ? distance - gateDistance(lesson.from) : 0;
    const isNew = since > ARROW_SHOWN.from && since < ARROW_SHOWN.to;
    // A rocket or a bat that waits may go either way, so it always shows which.
    const isTurning = form.turns && !race?.started;

    const hasBoard = !!lesson && this.#drawBoard(lesson, showTime);
    display.root.classList.toggle('hinting', hasBoard);
    if (!hasBoard) this.#board.hide();
    if (!isNew) this.#hand.hide();
    if (player && (isNew || isTurning)) this.#drawArrow(player, isNew, showTime);
    else this.#arrow.hide();
  }

  /** Returns whether it is in view. */
  #drawBoard({ name, from, to }: Stretch, showTime: number): boolean {
    const { sheet, camera, display, reducedMotion } = this.#world;
    if (name === 'bird') return false;
    const [start, end] = [from, Math.min(to, from + BOARD.gates)].map(gateDistance);
    const x = BIRD_X + clamp(camera + BOARD.ahead, start, end) - camera;
    const reach = (sheet.size(`${name}Hint`).width * ART_PIXEL) / 2;
    if (x + reach < display.view.left || x - reach > display.view.left + display.view.width) return false;
    const frame = reducedMotion ? 0 : Math.floor(showTime * BOARD.perSecond) % BOARD.frames;
    sheet.picture(`${name}Hint`, frame, this.#board);
    this.#board.centre(x, BOARD.y);
    return true;
  }

  /** In every form, a press sends the bird against its pull. */
  #drawArrow({ racer, x, y }: DrawnBird, hasHand: boolean, showTime: number): void {
    const { sheet, reducedMotion } = this.#world;
    const { form, direction } = racer.flyer.run;
    const [across, down] = [x + ARROW.ahead, y - direction * ARROW.aside];
    sheet.picture(form === BAT ? 'straightArrow' : 'slantedArrow', 0, this.#arrow);
    this.#arrow.centre(across, down, `scaleY(${-direction})`);
    if (!hasHand) return;
    sheet.picture('pressingHand', reducedMotion ? 1 : frameAt([1, 0], 3, showTime), this.#hand);
    this.#hand.centre(across + ARROW.hand, down + 8);
  }
}
