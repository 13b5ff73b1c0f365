import { button, fill, h, set } from './dom.ts';
import type { FirstWords } from './words/messages.ts';

/** The `data-` attributes of `<html>`. Tests and outside tools rely on the first eight. */
type State =
  | 'scene'
  | 'phase'
  | 'score'
  | 'best'
  | 'flock'
  | 'crashes'
  | 'followers'
  | 'form'
  | 'missions'
  | 'contrast'
  | 'motion'
  | 'scanning'
  | 'steered'
  | 'wordless';

/** Everything in the document but the stage: the current screen, errors, and what is read aloud. */
export class Page {
  /** When a new screen or phase last appeared, by `performance.now`. */
  shownAt = 0;
  readonly main: HTMLElement = h('main', '');
  #words: () => FirstWords['notices'];
  #dropRefusal?: () => void;
  #notices: HTMLElement;
  #progress: HTMLElement;
  #announcer = h('p', { className: 'spoken', role: 'status' });

  constructor(words: () => FirstWords['notices']) {
    this.#words = words;
    this.#progress = h('progress', { hidden: true });
    this.#notices = h('aside', '', this.#progress, this.#announcer);
    document.body.append(this.main, this.#notices);
  }

  set(state: State, value: string | number | undefined): void {
    const { dataset } = document.documentElement;
    if (state === 'phase') this.shownAt = performance.now();
    if (value === undefined) delete dataset[state];
    else dataset[state] = `${value}`;
  }

  /** Shows a screen, with the focus on its main button or else its heading. */
  show(screen: HTMLElement): void {
    this.shownAt = performance.now();
    fill(this.main, screen);
    // The language may have changed since the last screen.
    set(this.#notices, { ariaLabel: this.#words().heading });
    set(this.#progress, { ariaLabel: this.#words().loading });
    this.#focusScreen();
  }

  announce(message: string): void {
    this.#announcer.textContent = message;
  }

  showProgress(share: number): void {
    Object.assign(this.#progress, { value: share, hidden: share === 1 });
  }

  /** Stays until the player dismisses it, or the function that it returns is called. */
  alert(message: string, retry?: () => void): () => void {
    const dismiss = (): void => {
      if (alert.contains(document.activeElement)) this.#focusScreen();
      alert.remove();
    };
    const tryAgain = (): void => {
      dismiss();
      retry?.();
    };
    const alert = h(
      'div',
      'alert panel',
      h('p', { role: 'alert' }, message),
      h('div', 'row', retry && button(this.#words().retry, tryAgain), button(this.#words().ok, dismiss)),
    );
    for (const earlier of this.#notices.querySelectorAll('.alert'))
      if (earlier.textContent === alert.textContent) earlier.remove();
    this.#notices.append(alert);
    return dismiss;
  }

  /** An alert about bad input, which the next one replaces. With no message, it only clears the last. */
  refuse(message?: string): void {
    this.#dropRefusal?.();
    if (message) this.#dropRefusal = this.alert(message);
  }

  #focusScreen(): void {
    const { main } = this;
    (main.querySelector<HTMLElement>('[data-main]') ?? main.querySelector('h1[tabindex]'))?.focus({
      preventScroll: true,
    });
  }
}
