import { type Actions, art, button, buttonRow, type Child, fill, h, iconButton, mainButton } from './dom.ts';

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

  showReady(spaceFlaps: boolean, notes: Child[], actions: Actions): void {
    const hint = matchMedia('(pointer:coarse)').matches
      ? 'Tap to flap'
      : `${spaceFlaps ? 'Space' : 'Your key'} or click to flap`;
    this.#show(
      'ready',
      h('p', 'outlined big', 'Get ready'),
      h('p', 'outlined', hint),
      ...notes.map((note) => h('p', 'outlined note', note)),
      // In a top corner, away from where thumbs flap.
      buttonRow(actions, 'column corner left'),
    );
  }

  showPaused(resume: () => void, quit: () => void): void {
    const main = mainButton('Resume', resume);
    this.#show('paused', h('p', 'outlined big', 'Paused'), main, button('Menu', quit));
    main.focus();
  }

  showCount(digits: HTMLCanvasElement, count: number): void {
    this.#show('counting', h('p', 'count', art(digits, `${count}`, 3)));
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
