/** Bits are written straight into link-safe characters, six at a time, high bit first. */
const ALPHABET = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_';

export class BitWriter {
  #text = '';
  /** The bits of the unfinished character, behind a leading 1. */
  #pending = 1;

  bits(value: number, width: number): void {
    for (let bit = width - 1; bit >= 0; bit--) {
      this.#pending = (this.#pending << 1) | ((value >> bit) & 1);
      if (this.#pending < 64) continue;
      this.#text += ALPHABET[this.#pending - 64];
      this.#pending = 1;
    }
  }

  /** Groups of seven bits, low group first, each behind a bit that says whether more follow. */
  number(value: number): void {
    let rest = value;
    for (; rest > 127; rest >>= 7) this.bits(rest | 128, 8);
    this.bits(rest, 8);
  }

  finish(): string {
    while (this.#pending > 1) this.bits(0, 1);
    return this.#text;
  }
}

/** Throws a `RangeError` on text that no writer made. */
export class BitReader {
  #text: string;
  #position = 0;
  #character = 0;
  #left = 0;

  constructor(text: string) {
    this.#text = text;
  }

  bits(width: number): number {
    let value = 0;
    for (let bit = 0; bit < width; bit++) {
      if (this.#left === 0) {
        this.#character = ALPHABET.indexOf(this.#text[this.#position++] ?? '!');
        if (this.#character < 0) throw new RangeError('Out of bits');
        this.#left = 6;
      }
      value = (value << 1) | ((this.#character >> --this.#left) & 1);
    }
    return value;
  }

  number(): number {
    let value = 0;
    for (let shift = 0; shift < 28; shift += 7) {
      const group = this.bits(8);
      value |= (group & 127) << shift;
      if (group < 128) return value;
    }
    throw new RangeError('Number too long');
  }
}
