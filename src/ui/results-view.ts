import { art, h, mainButton } from './dom.ts';
import { type Actions, buttonRow } from './menu-view.ts';

export interface ResultsModel {
  heading: string;
  medal: HTMLCanvasElement;
  medalName?: string;
  /** Shown in place of a medal. */
  medalHint: string;
  best: string;
  record: boolean;
  mainLabel: string;
  main(): void;
  actions: Actions;
}

export class ResultsView {
  readonly element: HTMLElement;
  #score = h('p', 'outlined big');
  #notes = h('div', 'notes');
  #actions: HTMLElement;

  constructor({
    heading,
    medal,
    medalName,
    medalHint,
    best,
    record,
    mainLabel,
    main,
    actions,
  }: ResultsModel) {
    this.#actions = buttonRow(actions);
    const card = h(
      'div',
      'panel card',
      h(
        'div',
        medalName ? 'medal' : 'medal empty',
        medalName ? art(medal, `${medalName} medal`) : h('p', '', medalHint),
      ),
      h('div', '', h('p', 'label', 'Score'), this.#score),
      h(
        'div',
        '',
        h('p', record ? 'label new' : 'label', record ? 'New best' : 'Best'),
        h('p', 'outlined big best', best),
      ),
      this.#notes,
    );
    this.element = h(
      'section',
      'screen results',
      h('div', 'column', h('h1', 'outlined big', heading), card),
      h('div', 'column', mainButton(mainLabel, main), this.#actions),
    );
  }

  /** `share` runs from 0, out of sight, to 1, in place. */
  slideIn(share: number): void {
    this.element.style.setProperty('--away', `${1 - share}`);
  }

  showScore(score: number): void {
    this.#score.textContent = `${score}`;
  }

  addNote(text: string, className = ''): void {
    this.#notes.append(h('p', className, text));
  }

  addActions(actions: Actions): void {
    this.#actions.lastElementChild?.before(...buttonRow(actions).children);
  }
}
