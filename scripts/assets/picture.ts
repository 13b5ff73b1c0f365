import { wrap } from '../../src/engine/math.ts';
import { COLOURS, type Colour } from './palette.ts';

type Shader = (x: number, y: number) => Colour | undefined | false;

/** A grid of palette colours. */
export class Picture {
  readonly width: number;
  readonly height: number;
  #pixels: (Colour | undefined)[];

  constructor(width: number, height: number, shade?: Shader) {
    this.width = width;
    this.height = height;
    this.#pixels = Array.from(
      { length: width * height },
      (_, i) => shade?.(i % width, Math.floor(i / width)) || undefined,
    );
  }

  /** From rows of palette letters. `swaps` recolours letters. */
  static parse(grid: string, swaps: Record<string, Colour> = {}): Picture {
    const rows = grid.trim().split(/\s+/);
    return new Picture(Math.max(...rows.map((row) => row.length)), rows.length, (x, y) => {
      const letter: string = swaps[rows[y][x]] ?? rows[y][x] ?? '.';
      if (letter !== '.' && !(letter in COLOURS)) throw new Error(`No colour is called "${letter}"`);
      return letter !== '.' && (letter as Colour);
    });
  }

  at(x: number, y: number): Colour | undefined {
    return x >= 0 && x < this.width && y >= 0 && y < this.height
      ? this.#pixels[y * this.width + x]
      : undefined;
  }

  /** Paints over an area. It wraps sideways, which is what makes a scrolling strip seamless. */
  paint(left: number, top: number, width: number, height: number, shade: Shader): this {
    for (let y = Math.max(0, -top); y < height && top + y < this.height; y++) {
      for (let x = 0; x < width; x++) {
        const colour = shade(x, y);
        if (colour) this.#pixels[(top + y) * this.width + wrap(left + x, this.width)] = colour;
      }
    }
    return this;
  }

  stamp(picture: Picture, left: number, top: number): this {
    return this.paint(left, top, picture.width, picture.height, (x, y) => picture.at(x, y));
  }

  /** The same picture at several places. */
  scatter(picture: Picture, ...places: [left: number, top: number][]): this {
    for (const [left, top] of places) this.stamp(picture, left, top);
    return this;
  }

  recoloured(swaps: Partial<Record<Colour, Colour>>): Picture {
    return new Picture(this.width, this.height, (x, y) => {
      const colour = this.at(x, y);
      return colour && (swaps[colour] ?? colour);
    });
  }

  /** Left for right. */
  mirrored(): Picture {
    return new Picture(this.width, this.height, (x, y) => this.at(this.width - 1 - x, y));
  }

  /** Upside down. */
  flipped(): Picture {
    return new Picture(this.width, this.height, (x, y) => this.at(x, this.height - 1 - y));
  }

  /** `shade` gets offsets from the centre. */
  disc(centreX: number, centreY: number, radius: number, shade: Shader): this {
    const reach = Math.ceil(radius);
    return this.paint(centreX - reach, centreY - reach, 2 * reach, 2 * reach, (x, y) => {
      const [dx, dy] = [x - reach + 0.5, y - reach + 0.5];
      return Math.hypot(dx, dy) <= radius && shade(dx, dy);
    });
  }

  /** One pixel larger all round, with an outline. */
  outlined(colour: Colour = 'k', corners = false): Picture {
    return new Picture(this.width + 2, this.height + 2, (x, y) => {
      const touches = [-1, 0, 1].some((dx) =>
        [-1, 0, 1].some((dy) => (corners || !dx || !dy) && this.at(x - 1 + dx, y - 1 + dy)),
      );
      return this.at(x - 1, y - 1) ?? (touches && colour);
    });
  }

  shadowed(drop: number): Picture {
    return new Picture(
      this.width,
      this.height + drop,
      (x, y) => this.at(x, y) ?? (this.at(x, y - drop) && 'k'),
    );
  }

  rgba(): Buffer {
    return Buffer.from(
      this.#pixels.map((colour) => (colour ? `${COLOURS[colour].slice(1)}ff` : '00000000')).join(''),
      'hex',
    );
  }
}
