import type { Particles } from '../engine/particles.ts';
import { CachedCanvas, type Context } from './cached-canvas.ts';
import { composited } from './compositing.ts';

const RADIUS = 2;

/** Glowing sparks of five pixels across, one cached sprite a colour. Right for hundreds; `GlowField` is for many thousands. */
export class GlowSprites {
  #sprites: CachedCanvas[];

  /** Colours are `#rrggbb`, and a particle's kind picks one. */
  constructor(colours: readonly string[]) {
    this.#sprites = colours.map((colour) =>
      new CachedCanvas().paint(colour, 2 * RADIUS + 1, 2 * RADIUS + 1, (context) => {
        context.fillStyle = `${colour}70`;
        context.fillRect(1, 1, 3, 3);
        context.fillRect(0, RADIUS, 5, 1);
        context.fillRect(RADIUS, 0, 1, 5);
        context.fillStyle = colour;
        context.fillRect(1, RADIUS, 3, 1);
        context.fillRect(RADIUS, 1, 1, 3);
      }),
    );
  }

  /** `pixel` is how many of the particles' units one pixel of the canvas covers. */
  draw(context: Context, particles: Particles, pixel = 1): void {
    const { x, y, kind, count } = particles;
    composited(context, 'lighter', () => {
      for (let i = 0; i < count; i++) {
        context.globalAlpha = particles.opacity(i);
        context.drawImage(
          this.#sprites[kind[i]].source,
          Math.round(x[i] / pixel) - RADIUS,
          Math.round(y[i] / pixel) - RADIUS,
        );
      }
    });
  }
}
