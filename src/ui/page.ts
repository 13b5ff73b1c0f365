import fontUrl from '../../assets/font.woff2?inline';
import { button, fill, h } from './dom.ts';

/** The `data-` attributes of `<html>`. Tests and outside tools rely on the first four. */
type State = 'scene' | 'phase' | 'score' | 'best' | 'contrast' | 'scanning';

/** Everything in the document but the stage: the current screen, errors, and what is read aloud. */
export class Page {
  #states: Partial<Record<State, unknown>> = {};
  #main = h('main', '');
  #notices = h('aside', { ariaLabel: 'Notices' });
  #progress = h('progress', { ariaLabel: 'Loading', hidden: true });
  #announcer = h('p', { className: 'spoken', role: 'status' });
  /** What an alert's button does, by its message. */
  #retries = new Map<string, () => void>();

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
    fill(this.#main, screen);
    (screen.querySelector<HTMLElement>('[data-main]') ?? screen.querySelector('h1[tabindex]'))?.focus({
      preventScroll: true,
    });
  }

  announce(message: string): void {
    this.#announcer.textContent = message;
  }

  showProgress(share: number): void {
    Object.assign(this.#progress, { value: share, hidden: share === 1 });
  }

  /** One alert shows at a time, but no retry is forgotten: the button runs all that are waiting. */
  alert(message: string, retry?: () => void): void {
    if (retry) this.#retries.set(message, retry);
    const retries = [...this.#retries.values()];
    const retryAll = (): void => {
      this.dismissAlert();
      for (const each of retries) each();
    };
    this.#notices.querySelector('.alert')?.remove();
    this.#notices.append(
      h(
        'div',
        'alert panel',
        h('p', { role: 'alert' }, message),
        h(
          'div',
          'row',
          retries.length > 0 && button('Retry', retryAll),
          button('OK', () => this.dismissAlert()),
        ),
      ),
    );
  }

  dismissAlert(): void {
    const alert = this.#notices.querySelector('.alert');
    const hadFocus = alert?.contains(document.activeElement);
    alert?.remove();
    this.#retries.clear();
    if (hadFocus) this.#main.querySelector<HTMLElement>('[data-main],h1[tabindex]')?.focus();
  }
}
