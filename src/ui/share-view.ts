import { type Actions, buttonRow, fill, h } from './dom.ts';
import { nameField } from './name-field.ts';
import { panelScreen, statusLine } from './screen.ts';

export interface ShareModel {
  name: string;
  card: HTMLCanvasElement;
  qrCode: HTMLCanvasElement;
  actions: Actions;
  rename(name: string): void;
  back(): void;
}

const QR_CSS_PIXELS = 272;

export class ShareView {
  readonly element: HTMLElement;
  #link = h('input', { type: 'text', readOnly: true, ariaLabel: 'Link', onfocus: () => this.#link.select() });
  #notes = h('div', 'label');
  #status = statusLine();
  #card: HTMLCanvasElement;
  #qrCode: HTMLCanvasElement;

  constructor({ name, card, qrCode, actions, rename, back }: ShareModel) {
    this.#card = Object.assign(card, { className: 'picture', role: 'img' });
    this.#qrCode = Object.assign(qrCode, { className: 'qr', role: 'img', ariaLabel: 'QR code of the link' });
    this.element = panelScreen(
      'Share',
      'Back',
      back,
      h('div', 'stack', card, nameField(name, rename), buttonRow(actions), this.#status),
      h('div', 'stack', this.#link, this.#notes, qrCode),
    );
  }

  show(url: string, message: string, hasQrCode: boolean, notes: (string | false | undefined)[]): void {
    const qrCode = this.#qrCode;
    this.#link.value = url;
    this.#card.ariaLabel = message;
    qrCode.hidden = !hasQrCode;
    // Whole pixels per module, or it scans badly.
    qrCode.style.width = `${Math.floor(QR_CSS_PIXELS / qrCode.width) * qrCode.width}px`;
    const all = [...notes, !hasQrCode && 'The link is too long for a QR code.'];
    fill(this.#notes, ...all.map((note) => note && h('p', '', note)));
    this.#notes.hidden = !this.#notes.hasChildNodes();
    this.tell('');
  }

  tell(status: string): void {
    this.#status.textContent = status;
  }

  selectLink(): void {
    this.#link.focus();
    this.tell('The browser would not copy it. The link is selected below: copy it from there.');
  }
}
