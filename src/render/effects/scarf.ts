import scarves from '../../../assets/scarves.json';
import type { Context } from '../../canvas/cached-canvas.ts';
import { type Display, Layer } from '../../canvas/display.ts';
import { Bodies } from '../../engine/bodies.ts';
import { FixedStep } from '../../engine/fixed-step.ts';
import { lerp } from '../../engine/math.ts';
import { pullSprings, type SpringLink } from '../../engine/springs.ts';
import { lookAt } from '../../game/flight/race.ts';
import { GROUND_Y } from '../../game/rules/constants.ts';
import { DEPTH, INK } from '../art.ts';
import type { DrawnBird } from '../birds.ts';
import { ART_PIXEL } from '../view.ts';
import { toArt } from './effect.ts';

const KNOTS = 8;
const LINK_LENGTH = 2.9;
/** In art pixels, from the neck to the tip. */
const WIDTHS = [3, 3, 2, 2, 2, 1, 1, 1];
const WOOL = { stiffness: 60_000, damping: 60 };
const STEPS_PER_SECOND = 240;
/** It follows the bird in every frame, but is repainted only as often as pixel art needs. */
const POSES_PER_SECOND = 20;
const AIR_DRAG = 14;
/** A gale, so that it streams out behind rather than hanging under a rising bird like a leg. */
const WIND = 8000;
/** In art pixels: room for the scarf to swing all round its knot. */
/** By look. */
const COLOURS: Partial<Record<number, string>> = scarves;
const SIZE = 48;
const NAPE = { x: -10, y: -4 };

/** A chain of springs tied to the bird's neck and blown by the wind of its flight. */
export class Scarf {
  #knots = new Bodies(KNOTS);
  #springs: SpringLink[] = Array.from({ length: KNOTS - 1 }, (_, a) => ({
    a,
    b: a + 1,
    length: LINK_LENGTH,
  }));
  #steps = new FixedStep(STEPS_PER_SECOND, 0);
  #time = 0;
  #layer: Layer;

  constructor(display: Display) {
    this.#layer = new Layer(display, DEPTH.scarf, ART_PIXEL);
  }

  draw(bird: DrawnBird | undefined, seconds: number): void {
    const knots = this.#knots;
    if (!bird) {
      knots.count = 0;
      this.#layer.hide();
      return;
    }
    const turn = (bird.tilt * Math.PI) / 180;
    const x = bird.x + NAPE.x * Math.cos(turn) - NAPE.y * Math.sin(turn);
    const y = bird.y + NAPE.x * Math.sin(turn) + NAPE.y * Math.cos(turn);
    // After a jump, such as a retry or a scrub, start afresh rather than whip across the screen.
    if (Math.hypot(knots.x[0] - x, knots.y[0] - y) > SIZE) knots.count = 0;
    while (knots.count < KNOTS)
      knots.add({ x: x - knots.count * LINK_LENGTH, y, mass: knots.count ? 1 : Infinity });

    const { flyer } = bird.racer;
    const look = lookAt(bird.racer);
    this.#time += seconds;
    const share = Math.min(1, 1 / (seconds * STEPS_PER_SECOND));
    this.#steps.advanceTo(this.#time, () => {
      knots.x[0] = lerp(knots.x[0], x, share);
      knots.y[0] = lerp(knots.y[0], y, share);
      this.#blow(flyer.run.ending ? 0.2 : 1);
    });
    knots.x[0] = x;
    knots.y[0] = y;

    const pose = `${look} ${Math.floor(this.#time * POSES_PER_SECOND)}`;
    this.#layer.paint(pose, SIZE, SIZE, (context) => paintScarf(context, knots, COLOURS[look] ?? scarves[0]));
    this.#layer.centre(x, y);
  }

  #blow(wind: number): void {
    const knots = this.#knots;
    const seconds = 1 / STEPS_PER_SECOND;
    for (let i = 1; i < KNOTS; i++) {
      const ripple = Math.sin(this.#steps.tick * seconds * 19 - i * 0.95);
      knots.vx[i] -= wind * WIND * seconds;
      // It is blown a little upward, over the wing.
      knots.vy[i] += wind * WIND * (0.9 * ripple - 0.35) * seconds;
    }
    pullSprings(knots, this.#springs, WOOL, seconds);
    knots.move(seconds, 900, AIR_DRAG);
    for (let i = 1; i < KNOTS; i++) knots.y[i] = Math.min(knots.y[i], GROUND_Y - 2);
  }
}

function paintScarf(context: Context, { x, y }: Bodies, colour: string): void {
  context.translate(SIZE / 2, SIZE / 2);
  for (const outline of [1, 0]) {
    context.fillStyle = outline ? INK : colour;
    // Two dabs to a link keep a stretched scarf in one piece.
    for (let along = 0; along <= KNOTS - 1; along += 0.5) {
      const [from, to] = [Math.floor(along), Math.ceil(along)];
      const width = WIDTHS[to];
      const left = toArt((x[from] + x[to]) / 2 - x[0]) - (width >> 1);
      const top = toArt((y[from] + y[to]) / 2 - y[0]) - (width >> 1);
      context.fillRect(left - outline, top, width + 2 * outline, width);
      if (outline) context.fillRect(left, top - 1, width, width + 2);
    }
  }
}
