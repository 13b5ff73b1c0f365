export type Context = CanvasRenderingContext2D;
export type Painter = (context: Context) => void;

/** How often any canvas has been found emptied. */
let losses = 0;

/** A canvas that is painted once and shown or copied often. */
export class CachedCanvas {
  readonly canvas: HTMLCanvasElement = document.createElement('canvas');
  readonly context = this.canvas.getContext('2d') as Context;
  /** Kept here because asking the canvas, many times a frame, is measurably slower. */
  width = 0;
  height = 0;
  #key?: unknown;
  #painter?: Painter;
  #lossesSeen = 0;

  constructor() {
    this.canvas.addEventListener('contextrestored', () => {
      losses++;
      this.#repaint();
    });
  }

  /** The canvas, to copy from. It may have been emptied along with another, and not been told yet or at all. */
  get source(): HTMLCanvasElement {
    if (this.#lossesSeen !== losses) this.#repaint();
    return this.canvas;
  }

  /** Repaints only when the size or `key` changes, so `key` must name all that the picture depends on. */
  paint(key: unknown, width: number, height: number, painter: Painter): this {
    const resized = this.width !== width || this.height !== height;
    if (!resized && key === this.#key) return this;
    if (resized) for (const sized of [this, this.canvas]) Object.assign(sized, { width, height });
    this.#key = key;
    this.#painter = painter;
    this.#repaint();
    return this;
  }

  #repaint(): void {
    const { context } = this;
    this.#lossesSeen = losses;
    context.clearRect(0, 0, this.width, this.height);
    context.save();
    context.imageSmoothingEnabled = false;
    this.#painter?.(context);
    context.restore();
  }
}
