import type { Display } from '../../canvas/display.ts';
import { GROUND_Y } from '../../game/rules/constants.ts';
import { button, type Child, h, mainButton } from '../../ui/dom.ts';
import { type Heading, tieredHeading } from '../../ui/heading.ts';

export type Action = [label: string, onclick: () => void];

/** In world pixels: the grass, which stays in view above the results. */
const TURF = 14;

/**
 * Every word is on one sheet, so nothing can cover the crash or another part. In a tall window the sheet rises from
 * below and lifts the world with it. In a wide one it stands ahead of the bird.
 */
export class ResultsView {
  readonly element: HTMLElement;
  #display: Display;
  #sheet: HTMLElement;

  constructor(display: Display, heading: Heading, card: Child[], [main, ...others]: Action[]) {
    this.#display = display;
    this.#sheet = h(
      'div',
      'results-sheet',
      tieredHeading('h1', heading),
      ...card,
      mainButton(...main),
      h('div', 'others', ...others.map((action) => button(...action))),
    );
    this.element = h('section', 'screen results', this.#sheet);
  }

  /** `share` runs from 0, out of sight, to 1, in place. The world rises no further than keeps `highestY` in view. */
  show(share: number, highestY: number): void {
    const { top, scale, ratio } = this.#display.view;
    const { offsetTop, offsetLeft, style } = this.#sheet;
    const isBelow = offsetLeft === 0;
    const wanted = Math.min((GROUND_Y + TURF - top) * scale - offsetTop, (highestY - top) * scale);
    const lift = isBelow ? Math.round(Math.max(0, wanted) * share * ratio) / ratio : 0;
    this.#display.root.style.transform = `translateY(${-lift}px)`;
    this.element.style.overflow = share < 1 ? 'hidden' : '';
    style.transform = share < 1 ? `translate${isBelow ? 'Y' : 'X'}(${(1 - share) * 100}%)` : '';
  }

  lowerWorld(): void {
    this.#display.root.style.transform = '';
  }
}
