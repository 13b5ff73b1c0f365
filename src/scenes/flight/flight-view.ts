import {
  type Actions,
  art,
  button,
  buttonRow,
  type Child,
  fill,
  h,
  iconButton,
  mainButton,
} from '../../ui/dom.ts';
import type { FirstWords } from '../../ui/words/messages.ts';

/** What lies over the world while birds are flying: nearly nothing. `flight.css` shows its parts by `data-state`. */
export class FlightView {
  readonly element: HTMLElement;
  /** These are for the HUD to change or fill, and show on Get ready. */
  readonly heading: HTMLElement = h('p', 'outlined big');
  readonly moreNotes: HTMLElement = h('div', '');
  readonly moreActions: HTMLElement = h('div', 'row');
  /** And these show in a pause. */
  readonly pauseActions: HTMLElement = h('div', 'row');
  readonly pauseAside: HTMLElement = h('div', 'pause-aside');
  #words: FirstWords;
  #middle = h('div', 'column prompt');

  constructor(words: FirstWords, title: string, pause: () => void) {
    this.#words = words;
    this.heading.textContent = words.flight.getReady;
    this.element = h(
      'section',
      'screen live',
      h('h1', 'spoken', title),
      this.#middle,
      h('div', 'corner in-flight', iconButton('‖', words.pause, pause)),
    );
  }

  /** Where gates are in view, as in practice, the sky stays clear of words. */
  showReady(amongGates: boolean, notes: (string | false)[], actions: Actions): void {
    this.element.classList.toggle('among-gates', amongGates);
    // In a top corner, away from where thumbs flap.
    const corner = buttonRow(actions, 'row corner left');
    corner.append(this.moreActions);
    this.show(
      'ready',
      !amongGates && this.heading,
      this.moreNotes,
      ...notes.map((note) => note && h('p', 'outlined', note)),
      corner,
    );
  }

  showPaused(resume: () => void, quit: () => void): void {
    const words = this.#words;
    const main = mainButton(words.resume, resume);
    this.show(
      'paused',
      h('p', 'outlined big', words.flight.paused),
      main,
      this.pauseActions,
      button(words.screens.menu, quit),
      this.pauseAside,
    );
    main.focus();
  }

  showCount(digits: HTMLCanvasElement, count: number): void {
    this.show('counting', h('p', 'count', art(digits, `${count}`, 3)));
  }

  show(state: 'ready' | 'paused' | 'counting' | 'flying' | 'over', ...children: Child[]): void {
    const { dataset } = this.element;
    const wasPaused = dataset.state === 'paused';
    dataset.state = state;
    fill(this.#middle, ...children);
    // Resume has gone, and a phone's screen reader can flap only by the button that has the focus.
    if (wasPaused) this.element.querySelector<HTMLElement>('[data-main]')?.focus();
  }
}
