import { CachedCanvas } from './cached-canvas.ts';

/** The part of the world that the window shows, in world pixels. */
export interface View {
  left: number;
  top: number;
  width: number;
  height: number;
  /** CSS pixels per world pixel. */
  scale: number;
  /** Device pixels per CSS pixel. */
  ratio: number;
}

/**
 * A stack of layers that are painted rarely and moved by the browser's compositor. A frame then costs
 * a few style changes instead of a screenful of pixels, and motion is as fine as the device's pixels.
 */
export class Display {
  view: View = { left: 0, top: 0, width: 1, height: 1, scale: 1, ratio: 1 };
  /** World pixels by which every layer is jolted downward. */
  jolt = 0;
  readonly root: HTMLElement;

  constructor(root: HTMLElement) {
    this.root = root;
  }
}

/** An element placed by world coordinates. It touches its style only when something has changed. */
export class Mover {
  readonly element: HTMLElement;
  #display: Display;
  /** In device pixels; `#more` is undefined while hidden. */
  #x = 0;
  #y = 0;
  #ratio = 0;
  #more?: string;

  constructor(display: Display, element: HTMLElement, depth: number) {
    this.#display = display;
    this.element = element;
    this.depth = depth;
    element.hidden = true;
    display.root.append(element);
  }

  set depth(depth: number) {
    this.element.style.zIndex = `${depth}`;
  }

  /** Puts the top left corner on a whole device pixel. */
  place(x: number, y: number, more = ''): void {
    const { left, top, scale, ratio } = this.#display.view;
    const deviceX = Math.round((x - left) * scale * ratio);
    const deviceY = Math.round((y + this.#display.jolt - top) * scale * ratio);
    if (deviceX === this.#x && deviceY === this.#y && more === this.#more && ratio === this.#ratio) return;
    if (this.#more === undefined) this.element.hidden = false;
    this.#x = deviceX;
    this.#y = deviceY;
    this.#ratio = ratio;
    this.#more = more;
    this.element.style.transform = `translate(${deviceX / ratio}px,${deviceY / ratio}px) ${more}`.trim();
  }

  hide(): void {
    if (this.#more !== undefined) this.element.hidden = true;
    this.#more = undefined;
  }
}

/** A canvas on the display, each of whose pixels covers `pixel` world pixels. */
export class Layer extends CachedCanvas {
  /** A box around the canvas, because restyling a canvas itself costs twice as much. */
  readonly mover: Mover;
  #display: Display;
  #pixel: number;
  #cssWidth = 0;

  constructor(display: Display, depth: number, pixel: number) {
    super();
    this.#display = display;
    this.mover = new Mover(display, document.createElement('div'), depth);
    this.mover.element.append(this.canvas);
    this.#pixel = pixel;
  }

  /** `more` is any further CSS turn or scale, about the layer's centre. */
  place(x: number, y: number, more?: string): void {
    const cssWidth = this.width * this.#pixel * this.#display.view.scale;
    if (cssWidth !== this.#cssWidth) this.canvas.style.width = `${cssWidth}px`;
    this.#cssWidth = cssWidth;
    this.mover.place(x, y, more);
  }

  centre(x: number, y: number, more?: string): void {
    this.place(x - (this.width * this.#pixel) / 2, y - (this.height * this.#pixel) / 2, more);
  }

  hide(): void {
    this.mover.hide();
  }

  remove(): void {
    this.mover.element.remove();
  }
}
