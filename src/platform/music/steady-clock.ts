/** A clock that is further out than this, in seconds, has jumped. One that only moves in steps stays closer. */
const JUMP = 0.15;
/** About two seconds of frames. */
const MOST_READINGS = 120;

/** Smooths the audio clock, which moves in steps of up to 80 ms, by its mean distance from a smooth clock. */
export class SteadyClock {
  #offset = 0;
  #readings = 0;

  /** Takes the seconds on both clocks, and gives those that the stepping one would show if it were smooth. */
  read(stepping: number, smooth: number): number {
    const error = stepping - smooth - this.#offset;
    this.#readings = Math.abs(error) > JUMP ? 1 : Math.min(this.#readings + 1, MOST_READINGS);
    this.#offset += error / this.#readings;
    return smooth + this.#offset;
  }
}
