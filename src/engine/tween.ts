import { type Easing, linear } from './easing.ts';

interface Step {
  seconds: number;
  ease: Easing;
  apply?: (value: number) => void;
}

/** A queue of steps that play one after another. Time left over from one step starts the next. */
export class Tween {
  #steps: Step[] = [];
  #elapsed = 0;

  get busy(): boolean {
    return this.#steps.length > 0;
  }

  /** Calls `apply` with an eased 0…1 over `seconds`, ending on exactly 1. */
  to(seconds: number, ease: Easing, apply?: (value: number) => void): this {
    this.#steps.push({ seconds, ease, apply });
    return this;
  }

  wait(seconds: number): this {
    return this.to(seconds, linear);
  }

  call(action: () => void): this {
    return this.to(0, linear, action);
  }

  cancel(): this {
    this.#steps = [];
    this.#elapsed = 0;
    return this;
  }

  finish(): void {
    this.advance(Infinity);
  }

  advance(seconds: number): void {
    this.#elapsed += seconds;
    for (let step = this.#steps[0]; step; step = this.#steps[0]) {
      if (this.#elapsed < step.seconds) {
        step.apply?.(step.ease(this.#elapsed / step.seconds));
        return;
      }
      this.#elapsed -= step.seconds;
      this.#steps.shift();
      step.apply?.(1);
    }
    this.#elapsed = 0;
  }
}
