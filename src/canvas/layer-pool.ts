import { type Display, Layer, type View } from './display.ts';

interface Loan {
  layer: Layer;
  depth: number;
  opacity?: number;
}

/** A pool of layers, handed out each frame. Each user gets the same ones as last frame, so they need no repainting. */
export class LayerPool {
  #display: Display;
  #pixel: number;
  #view?: View;
  /** By depth, where the next borrower is likely to want the same picture. */
  #spare: Loan[][] = [];
  /** By borrower, in this frame and in the one before. */
  #loans = new Map<number, Loan[]>();
  #earlier = new Map<number, Loan[]>();
  #current: Loan[] = [];
  #taken = 0;

  constructor(display: Display, pixel: number) {
    this.#display = display;
    this.#pixel = pixel;
  }

  /** Runs `draw`, which calls `lendTo` for each borrower, and takes back the layers that were not asked for again. */
  frame(draw: () => void): void {
    [this.#earlier, this.#loans] = [this.#loans, this.#earlier];
    // A new view may have added other layers to the display, and these must stay in front of those at their depth.
    if (this.#view !== this.#display.view) this.#takeBackEarlier();
    this.#view = this.#display.view;
    draw();
    this.#takeBackEarlier();
  }

  /** The layers that `draw` takes are this borrower's. */
  lendTo(borrower: number, draw: () => void): void {
    this.#current = this.#earlier.get(borrower) ?? [];
    this.#earlier.delete(borrower);
    this.#taken = 0;
    draw();
    this.#takeBack(this.#current, this.#taken);
    if (this.#taken) this.#loans.set(borrower, this.#current);
  }

  /** It lies in front of those that came before it at this depth. */
  next(depth: number, opacity = 1): Layer {
    if (this.#current[this.#taken]?.depth !== depth) {
      this.#takeBack(this.#current, this.#taken);
      this.#current.push(this.#inFront(depth));
    }
    const loan = this.#current[this.#taken++];
    if (loan.opacity !== opacity) loan.layer.mover.element.style.opacity = `${opacity}`;
    loan.opacity = opacity;
    return loan.layer;
  }

  #takeBackEarlier(): void {
    for (const loans of this.#earlier.values()) this.#takeBack(loans, 0);
    this.#earlier.clear();
  }

  #inFront(depth: number): Loan {
    const loan = this.#spare[depth]?.pop() ?? { layer: new Layer(this.#display, depth, this.#pixel), depth };
    this.#display.root.append(loan.layer.mover.element);
    return loan;
  }

  #takeBack(loans: Loan[], kept: number): void {
    while (loans.length > kept) {
      const loan = loans.pop() as Loan;
      loan.layer.hide();
      this.#spare[loan.depth] ??= [];
      this.#spare[loan.depth].push(loan);
    }
  }
}
