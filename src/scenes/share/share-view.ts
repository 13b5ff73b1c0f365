import { button, fill, h, mainButton, set } from '../../ui/dom.ts';
import { nameField } from '../../ui/name-field.ts';
import { panelScreen, statusLine } from '../../ui/screen.ts';
import type { Words } from '../../ui/words/words.ts';

export interface ShareModel {
  name: string;
  asksName: boolean;
  hasShareSheet: boolean;
  card: HTMLCanvasElement;
  qrCode: HTMLCanvasElement;
  send(): void;
  copy(): void;
  sendPicture(): void;
  makeClip(): void;
  /** The game cannot see that a friend has scanned the code, so the player says so. */
  scanned(): void;
  copiedByHand(): void;
  rename(name: string): void;
  back(): void;
}

const QR_CSS_PIXELS = 272;

export class ShareView {
  readonly element: HTMLElement;
  #model: ShareModel;
  #link = h('input', { type: 'text', readOnly: true, onfocus: () => this.#link.select() });
  #notes = h('div', 'label');
  #status = statusLine();
  #more: HTMLElement;
  #moreButton: HTMLElement;
  #clipButton: HTMLElement;

  constructor(words: Words, model: ShareModel) {
    const { card, qrCode, asksName, hasShareSheet } = model;
    const { share } = words;
    const name = nameField(words, model.name, model.rename);
    this.#model = model;
    set(this.#link, { ariaLabel: share.link, oncopy: model.copiedByHand });
    set(card, { className: 'picture', role: 'img' });
    set(qrCode, { className: 'qr', role: 'img', ariaLabel: share.qrCode });
    const copy = hasShareSheet && button(share.copy, model.copy);
    this.#more = h(
      'div',
      'stack',
      !asksName && name,
      this.#link,
      copy,
      qrCode,
      button(share.markSent, model.scanned),
    );
    this.#moreButton = button(share.more, () => this.#showMore(!!this.#more.hidden));
    this.#clipButton = button(words.clip.heading, model.makeClip);
    this.#showMore(false);
    this.element = panelScreen(
      share.heading,
      words.back,
      model.back,
      h('div', 'stack', card, this.#status),
      h(
        'div',
        'stack',
        asksName && name,
        mainButton(hasShareSheet ? share.send : share.copy, model.send),
        h('div', 'row', button(share.picture, model.sendPicture), this.#clipButton, this.#moreButton),
        this.#notes,
        this.#more,
      ),
    );
  }

  show(url: string, message: string, notes: (string | false | undefined)[]): void {
    this.#link.value = url;
    set(this.#model.card, { ariaLabel: message });
    fill(this.#notes, ...notes.map((note) => note && h('p', '', note)));
    this.#notes.hidden = !this.#notes.hasChildNodes();
    this.tell('');
  }

  /** Whole pixels per module, or it scans badly. */
  fitCode(): void {
    const { qrCode } = this.#model;
    const modulePixels = Math.floor((QR_CSS_PIXELS * devicePixelRatio) / qrCode.width);
    qrCode.style.width = `${(modulePixels * qrCode.width) / devicePixelRatio}px`;
  }

  withdrawClip(): void {
    this.#clipButton.remove();
  }

  tell(status: string): void {
    this.#status.textContent = status;
  }

  selectLink(): void {
    this.#showMore(true);
    this.#link.focus();
  }

  #showMore(isShown: boolean): void {
    this.#more.hidden = !isShown;
    set(this.#moreButton, { ariaExpanded: `${isShown}` });
    if (isShown) this.#more.scrollIntoView({ block: 'nearest' });
  }
}
