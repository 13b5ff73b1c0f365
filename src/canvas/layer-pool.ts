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
  /** By borrower. */
  #loans: Loan[][] = [];
  #current: Loan[] = [];
  #taken = 0;

  constructor(display: Display, pixel: number) {
    this.#display = display;
    this.#pixel = pixel;
  }

  /** Runs `draw` for each of so many borrowers, and takes back the layers that they did not ask for again. */
  lend(borrowers: number, draw: (borrower: number) => void): void {
    // A new view may have added other layers to the display, and these must stay in front of those at their depth.
    const kept = this.#view === this.#display.view ? borrowers : 0;
    this.#view = this.#display.view;
    for (const loans of this.#loans.splice(kept)) this.#takeBack(loans, 0);
    for (let borrower = 0; borrower < borrowers; borrower++) {
      this.#loans[borrower] ??= [];
      this.#current = this.#loans[borrower];
      this.#taken = 0;
      draw(borrower);
      this.#takeBack(this.#current, this.#taken);
    }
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
