import type { Choice, Choices } from '../../game/results/choices.ts';
import { button, type Child, h, mainButton } from '../../ui/dom.ts';
import { type Heading, tieredHeading } from '../../ui/heading.ts';

export interface ResultsModel {
  heading: Heading;
  /** The headline then goes under the card, out of the crash's way. */
  isHighCrash: boolean;
  card: Child[];
  choices: Choices;
  actions: Record<Choice, Action>;
}

export type Action = [label: string, onclick: () => void];

/** The headline is in the sky, the card ahead of the crash and the buttons on the ground, so the crash stays in view. */
export class ResultsView {
  readonly element: HTMLElement;
  readonly side: HTMLElement;
  #parts: [element: HTMLElement, across: number, down: number][];

  constructor({
    heading,
    isHighCrash,
    card,
    choices: { main, second, small, occasional },
    actions,
  }: ResultsModel) {
    const buttonFor = (choice: Choice): HTMLElement => button(...actions[choice]);
    const headline = tieredHeading('h1', heading);
    const lead = h('div', 'row lead', mainButton(...actions[main]), second && buttonFor(second));
    const choices = h('div', 'choices', lead, h('div', 'row small', ...small.map(buttonFor)));
    this.side = h('div', 'side', h('div', 'panel card', ...card), ...occasional.map(buttonFor));
    this.#parts = [
      [headline, 0, -1],
      [this.side, 1, 0],
      [choices, 0, 1],
    ];
    this.element = h(
      'section',
      isHighCrash ? 'screen results high' : 'screen results',
      headline,
      this.side,
      choices,
    );
    this.element.classList.toggle('two-lines', headline.children.length > 1);
    this.slideIn(0);
  }

  /** `share` runs from 0, out of sight, to 1, in place. */
  slideIn(share: number): void {
    // The compositor moves the parts; once they rest, their text is painted on whole pixels again.
    for (const [{ style }, across, down] of this.#parts) {
      const transform = `translate(${across * (1 - share) * 4}rem,${down * (1 - share) * 2}rem)`;
      if (share === 1) style.cssText = '';
      else Object.assign(style, { willChange: 'opacity,transform', opacity: share, transform });
    }
  }
}
