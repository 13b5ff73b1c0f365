import { Layer, type Stage, type View } from './stage.ts';

interface Loan {
  layer: Layer;
  depth?: number;
  opacity?: number;
}

/** Lends layers a frame at a time. A borrower gets the ones that it had, so they keep their pictures. */
export class LayerPool {
  #stage: Stage;
  #pixel: number;
  #view?: View;
  #spare: Loan[] = [];
  /** By borrower. */
  #loans: Loan[][] = [];
  #current: Loan[] = [];
  #taken = 0;

  constructor(stage: Stage, pixel: number) {
    this.#stage = stage;
    this.#pixel = pixel;
  }

  /** Runs `draw` for each of so many borrowers, and takes back the layers that they did not ask for again. */
  lend(borrowers: number, draw: (borrower: number) => void): void {
    // A new view may have added other layers to the stage, and these must stay in front of those at their depth.
    const kept = this.#view === this.#stage.view ? borrowers : 0;
    this.#view = this.#stage.view;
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
    this.#current[this.#taken] ??= this.#inFront();
    const loan = this.#current[this.#taken++];
    const { mover } = loan.layer;
    if (loan.depth !== depth) mover.depth = depth;
    if (loan.opacity !== opacity) mover.element.style.opacity = `${opacity}`;
    loan.depth = depth;
    loan.opacity = opacity;
    return loan.layer;
  }

  #inFront(): Loan {
    const loan = this.#spare.pop() ?? { layer: new Layer(this.#stage, 0, this.#pixel) };
    this.#stage.root.append(loan.layer.mover.element);
    return loan;
  }

  #takeBack(loans: Loan[], kept: number): void {
    while (loans.length > kept) {
      const loan = loans.pop() as Loan;
      loan.layer.hide();
      this.#spare.push(loan);
    }
  }
}
