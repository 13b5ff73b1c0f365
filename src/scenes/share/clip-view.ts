import { meter } from '../../ui/controls.ts';
import { h, mainButton, set } from '../../ui/dom.ts';
import { panelScreen, statusLine } from '../../ui/screen.ts';
import type { Words } from '../../ui/words/words.ts';

/** The frames go by as they are made, above Cancel. Then the clip takes their place. */
export class ClipView {
  readonly element: HTMLElement;
  #words: Words;
  #frame: HTMLElement;
  #description: string;
  #meter = meter(0);
  #status = statusLine();
  #cancel: HTMLElement;

  constructor(words: Words, frame: HTMLCanvasElement, description: string, back: () => void) {
    this.#words = words;
    this.#frame = set(frame, { className: 'clip', ariaHidden: 'true' });
    this.#description = description;
    this.#cancel = mainButton(words.clip.cancel, back);
    set(this.#meter, { role: 'progressbar', ariaLabel: words.clip.making });
    this.element = panelScreen(
      words.clip.heading,
      words.back,
      back,
      h('div', 'stack', frame),
      h('div', 'stack clip-actions', this.#meter, this.#status, this.#cancel),
    );
    this.tell(words.clip.making);
  }

  showProgress(share: number): void {
    this.#meter.style.setProperty('--share', `${share}`);
    this.#meter.setAttribute('aria-valuenow', `${Math.floor(100 * share)}`);
  }

  /** It starts without sound, which is the only way that every browser lets it start. */
  showClip(src: string, autoplay: boolean, label: string, send: () => void): void {
    const playing = { src, autoplay, loop: true, muted: true, controls: true, playsInline: true };
    const button = mainButton(label, send);
    const hadFocus = document.activeElement === this.#cancel;
    this.#frame.replaceWith(h('video', { ...playing, className: 'clip', ariaLabel: this.#description }));
    this.#meter.remove();
    this.#cancel.replaceWith(button);
    if (hadFocus) button.focus();
    this.tell(this.#words.clip.ready);
  }

  showFailure(): void {
    for (const part of [this.#frame, this.#meter]) part.remove();
    this.tell(this.#words.clip.failed);
  }

  tell(status: string): void {
    this.#status.textContent = status;
  }
}
