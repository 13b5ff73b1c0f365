import { button, type Child, fill, h, iconButton, mainButton } from './dom.ts';
import { type Actions, buttonRow } from './menu-view.ts';

/** What lies over the world while birds are flying: nearly nothing. */
export class FlightView {
  readonly element: HTMLElement;
  #standing = h('p', 'outlined corner left standing');
  #middle = h('div', 'column prompt');
  #pause: HTMLElement;

  constructor(title: string, pause: () => void) {
    this.#pause = h('div', 'corner', iconButton('‖', 'Pause', pause));
    this.element = h(
      'section',
      'screen live',
      h('h1', 'spoken', title),
      this.#standing,
      this.#middle,
      this.#pause,
    );
  }

  showStanding(text: string): void {
    this.#standing.textContent = text;
  }

  showReady(heading: string, hint: string, notes: Child[], actions: Actions): void {
    this.#show(
      'ready',
      h('div', '', h('p', 'outlined big', heading), h('p', 'outlined', hint)),
      h('div', 'column', ...notes.map((note) => note && h('p', 'outlined', note)), buttonRow(actions)),
    );
  }

  showPaused(resume: () => void, quit: () => void): void {
    const main = mainButton('Resume', resume);
    this.#show('paused', h('p', 'outlined big', 'Paused'), main, button('Menu', quit));
    main.focus();
  }

  showCount(count: number): void {
    this.#show('counting', h('p', 'outlined count', `${count}`));
  }

  showNothing(canPause: boolean): void {
    this.#show(canPause ? 'flying' : 'over');
  }

  #show(state: string, ...children: Child[]): void {
    this.element.dataset.state = state;
    this.#pause.hidden = state === 'paused' || state === 'over';
    fill(this.#middle, ...children);
  }
}
