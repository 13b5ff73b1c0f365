/** Where frames come from: the browser's animation frames, or a test's hand. Times are in ms. */
export interface FrameSource {
  request(callback: (now: number) => void): number;
  cancel(id: number): void;
  now(): number;
}

export interface Frame {
  /** Real seconds since the frame before; 0 after a stall, which is never replayed. */
  seconds: number;
  stalled: boolean;
}

/** Runs once a frame, and returns whether it has more to show. */
export type Task = (frame: Frame) => boolean;

const STALL_SECONDS = 0.4;

/** Asks for frames while any task has more to show, then sleeps until `start`. */
export class Loop {
  framesPerSecond = 0;
  #source: FrameSource;
  #tasks: Task[] = [];
  #request?: number;
  #lastFrame = 0;
  #meanSeconds = 0;
  #startedAgain = false;

  constructor(source: FrameSource) {
    this.#source = source;
  }

  add(task: Task): void {
    this.#tasks.push(task);
    this.start();
  }

  start(): void {
    this.#startedAgain = true;
    if (this.#request !== undefined) return;
    this.#lastFrame = this.#source.now();
    this.#request = this.#source.request(this.#runFrame);
  }

  stop(): void {
    if (this.#request !== undefined) this.#source.cancel(this.#request);
    this.#request = undefined;
  }

  /** Real seconds from the last frame to an event, which places the event between frames. */
  secondsTo(timeStamp: number): number {
    const seconds = (timeStamp - this.#lastFrame) / 1000;
    return Math.abs(seconds) > STALL_SECONDS ? 0 : seconds;
  }

  #runFrame = (now: number): void => {
    const elapsed = Math.max(0, now - this.#lastFrame) / 1000;
    const stalled = elapsed > STALL_SECONDS;
    this.#lastFrame = Math.max(now, this.#lastFrame);
    this.#meanSeconds += (elapsed - this.#meanSeconds) * (this.#meanSeconds && !stalled ? 0.1 : 1);
    this.framesPerSecond = this.#meanSeconds && 1 / this.#meanSeconds;

    // Asking first keeps the loop alive when a task throws.
    this.#request = this.#source.request(this.#runFrame);
    this.#startedAgain = false;
    const frame = { seconds: stalled ? 0 : elapsed, stalled };
    let busy = false;
    for (const task of this.#tasks) busy = task(frame) || busy;
    if (!busy && !this.#startedAgain) this.stop();
  };
}
