export type Context = CanvasRenderingContext2D;
export type Painter = (context: Context) => void;

/** A canvas that is painted once and shown or copied often. */
export class CachedCanvas {
  readonly canvas: HTMLCanvasElement = document.createElement('canvas');
  readonly context = this.canvas.getContext('2d') as Context;
  #key?: unknown;
  #painter?: Painter;

  constructor() {
    this.canvas.addEventListener('contextrestored', () => this.#repaint());
  }

  /** Repaints only when the size or `key` changes, so `key` must name all that the picture depends on. */
  paint(key: unknown, width: number, height: number, painter: Painter): this {
    const { canvas } = this;
    const resized = canvas.width !== width || canvas.height !== height;
    if (!resized && key === this.#key) return this;
    if (resized) Object.assign(canvas, { width, height });
    this.#key = key;
    this.#painter = painter;
    this.#repaint();
    return this;
  }

  #repaint(): void {
    const { context } = this;
    context.clearRect(0, 0, this.canvas.width, this.canvas.height);
    context.save();
    context.imageSmoothingEnabled = false;
    this.#painter?.(context);
    context.restore();
  }
}
