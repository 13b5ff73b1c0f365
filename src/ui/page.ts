import fontUrl from '../../assets/font.woff2?inline';
import { button, fill, h } from './dom.ts';

/** The `data-` attributes of `<html>`. Tests and outside tools rely on the first four. */
type State = 'scene' | 'phase' | 'score' | 'best' | 'contrast' | 'scanning';

/** Everything in the document but the stage: the current screen, errors, and what is read aloud. */
export class Page {
  #states: Partial<Record<State, unknown>> = {};
  #refusal?: HTMLElement;
  #main = h('main', '');
  #notices = h('aside', { ariaLabel: 'Notices' });
  #progress = h('progress', { ariaLabel: 'Loading', hidden: true });
  #announcer = h('p', { className: 'spoken', role: 'status' });

  constructor() {
    // From bytes, because the content security policy allows no inline font address.
    const bytes = Uint8Array.from(atob(fontUrl.split(',')[1]), (byte) => byte.charCodeAt(0));
    document.fonts.add(new FontFace('Flock', bytes));
    this.#notices.append(this.#progress, this.#announcer);
    document.body.append(this.#main, this.#notices);
  }

  set(state: State, value: string | number | undefined): void {
    if (this.#states[state] === value) return;
    this.#states[state] = value;
    const { dataset } = document.documentElement;
    if (value === undefined) delete dataset[state];
    else dataset[state] = `${value}`;
  }

  /** Shows a screen, with the focus on its main button or else its heading. */
  show(screen: HTMLElement): void {
    // The first screen may be the one that a refused link falls back to.
    if (this.#main.firstChild) this.#refusal?.remove();
    fill(this.#main, screen);
    this.#focusScreen();
  }

  announce(message: string): void {
    this.#announcer.textContent = message;
  }

  showProgress(share: number): void {
    Object.assign(this.#progress, { value: share, hidden: share === 1 });
  }

  /** Stays until the player dismisses it. */
  alert(message: string, retry?: () => void): HTMLElement {
    const dismiss = (): void => {
      alert.remove();
      this.#focusScreen();
    };
    const tryAgain = (): void => {
      dismiss();
      retry?.();
    };
    const alert = h(
      'div',
      'alert panel',
      h('p', { role: 'alert' }, message),
      h('div', 'row', retry && button('Retry', tryAgain), button('OK', dismiss)),
    );
    for (const earlier of this.#notices.querySelectorAll('.alert'))
      if (earlier.textContent === alert.textContent) earlier.remove();
    return this.#notices.appendChild(alert);
  }

  /** An alert about bad input, which the next one replaces and the next screen clears. */
  refuse(message: string): void {
    this.#refusal?.remove();
    this.#refusal = this.alert(message);
  }

  #focusScreen(): void {
    const main = this.#main;
    (main.querySelector<HTMLElement>('[data-main]') ?? main.querySelector('h1[tabindex]'))?.focus({
      preventScroll: true,
    });
  }
}
