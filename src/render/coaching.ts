import type { Flyer } from '../game/flight/flyer.ts';
import { type Advice, advise } from '../game/pilots/coach.ts';
import { CoachMarks } from './coach-marks.ts';
import type { World } from './world.ts';

/** What the coach may take of each frame. */
const THINKING_MS = 2;

/** Thinks about a crash a little in each frame, and then draws its advice there. */
export class Coaching {
  #thinking?: Generator<void, Advice>;
  #marks?: CoachMarks;
  #show: (advice: Advice) => void;

  constructor(world: World, crashed: Flyer, onAdvice: (advice: Advice, marks: CoachMarks) => void) {
    this.#thinking = advise(crashed);
    this.#show = (advice) => {
      this.#thinking = undefined;
      this.#marks = new CoachMarks(world, crashed, advice);
      onAdvice(advice, this.#marks);
    };
  }

  get isThinking(): boolean {
    return !!this.#thinking;
  }

  /** `share` is how much of the better way to draw, 0…1. */
  update(share: number): void {
    for (const deadline = performance.now() + THINKING_MS; this.#thinking && performance.now() < deadline; ) {
      const { done, value } = this.#thinking.next();
      if (done) this.#show(value);
    }
    this.#marks?.draw(share);
  }

  remove(): void {
    this.#marks?.remove();
    this.#thinking = this.#marks = undefined;
  }
}
