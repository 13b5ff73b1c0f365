import { type Actions, art, button, buttonRow, fill, h, mainButton } from './dom.ts';

export interface Pictured {
  canvas: HTMLCanvasElement;
  name: string;
}

export interface ResultsModel {
  heading: string;
  /** The medal, or what to say in its place. */
  medal: Pictured | string;
  best: Pictured;
  record: boolean;
  notes: string[];
  mainLabel: string;
  main(): void;
  actions: Actions;
}

function number({ canvas, name }: Pictured): HTMLElement[] {
  return [art(canvas), h('span', 'spoken', name)];
}

export class ResultsView {
  readonly element: HTMLElement;
  #score = h('p', 'number');
  #advice = h('div', 'advice');

  constructor({ heading, medal, best, record, notes, mainLabel, main, actions }: ResultsModel) {
    const card = h(
      'div',
      'panel card',
      h(
        'div',
        'medal',
        typeof medal === 'string' ? h('p', '', medal) : art(medal.canvas, `${medal.name} medal`),
      ),
      h('div', '', h('p', 'label', 'Score'), this.#score),
      h(
        'div',
        '',
        h('p', record ? 'label new' : 'label', record ? 'New best' : 'Best'),
        h('p', 'number', ...number(best)),
      ),
      h('div', 'notes', ...notes.map((note) => h('p', '', note)), this.#advice),
    );
    this.element = h(
      'section',
      'screen results',
      h('div', 'column', h('h1', 'outlined big', heading), card),
      h('div', 'column', mainButton(mainLabel, main), buttonRow(actions)),
    );
    this.slideIn(0);
  }

  /** `share` runs from 0, out of sight, to 1, in place. */
  slideIn(share: number): void {
    this.element.style.setProperty('--away', `${1 - share}`);
  }

  showScore(score: Pictured): void {
    fill(this.#score, ...number(score));
  }

  showAdvice(text: string, showArc?: () => void): void {
    fill(this.#advice, h('p', 'label', text), showArc && button('Show arc', showArc));
  }
}
