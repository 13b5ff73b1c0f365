import { CachedCanvas, type Context } from './cached-canvas.ts';

/** The frame of a looping animation at a time. */
export function frameAt(frames: readonly number[], framesPerSecond: number, seconds: number): number {
  return frames[Math.floor(seconds * framesPerSecond) % frames.length];
}

interface Sprite {
  image: CanvasImageSource;
  left: number;
  top: number;
  width: number;
  height: number;
}

/** Named sprites in one or more images. A sprite's place is x, y, width, height; its frames lie side by side. */
export class SpriteSheet<Name extends string> {
  #sprites = {} as Record<Name, Sprite>;

  add(image: CanvasImageSource, places: Partial<Record<Name, number[]>>): this {
    for (const [name, [left, top, width, height]] of Object.entries(places) as [Name, number[]][])
      this.#sprites[name] = { image, left, top, width, height };
    return this;
  }

  has(name: string): name is Name {
    return name in this.#sprites;
  }

  size(name: Name): Readonly<Pick<Sprite, 'width' | 'height'>> {
    return this.#sprites[name];
  }

  /** Whole pixels only, or the frame's neighbours would bleed in. */
  draw(context: Context, name: Name, x: number, y: number, frame = 0): void {
    const { image, left, top, width, height } = this.#sprites[name];
    context.drawImage(
      image,
      left + frame * width,
      top,
      width,
      height,
      Math.round(x),
      Math.round(y),
      width,
      height,
    );
  }

  drawCentred(context: Context, name: Name, x: number, y: number, frame = 0): void {
    const { width, height } = this.size(name);
    this.draw(context, name, x - (width >> 1), y - (height >> 1), frame);
  }

  /** Draws a sprite and stretches its last row down to `bottom`. */
  drawDownTo(context: Context, name: Name, x: number, y: number, bottom: number): void {
    const { image, left, top, width, height } = this.#sprites[name];
    this.draw(context, name, x, y);
    if (bottom > y + height) {
      context.drawImage(image, left, top + height - 1, width, 1, x, y + height, width, bottom - y - height);
    }
  }

  /** One frame on a canvas of its own. */
  picture(name: Name, frame = 0, onto: CachedCanvas = new CachedCanvas()): CachedCanvas {
    const { width, height } = this.size(name);
    return onto.paint(name + frame, width, height, (context) => this.draw(context, name, 0, 0, frame));
  }
}
