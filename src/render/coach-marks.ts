import { Layer, Mover } from '../canvas/display.ts';
import type { Point } from '../engine/math.ts';
import type { Flyer } from '../game/flight/flyer.ts';
import { type Advice, besidePipesAt, IN_VIEW } from '../game/pilots/coach.ts';
import { BIRD_X, GROUND_Y } from '../game/rules/constants.ts';
import { copyRun, fly, type Run, step } from '../game/rules/run.ts';
import { DEPTH } from './art.ts';
import { toArt } from './effects/effect.ts';
import { DOT, stamp, trace } from './flight-line.ts';
import { ART_PIXEL } from './view.ts';
import type { World } from './world.ts';

/** In world pixels. */
const MARK_MARGIN = 14;
/** The better flight is drawn only this far past the crash, so that it shows one change and no more. */
const PAST_CRASH = 60;
const LONGEST_ARC = IN_VIEW + PAST_CRASH;
const WORDS_ABOVE = 30;
/** With no one flap to blame, this much of the flight is drawn, in ticks. */
const LEAD_UP = 60;
/** The words need this much sky above the marks. */
const HEADROOM = WORDS_ABOVE + MARK_MARGIN + 4;
const HALF_WORDS = 62;

const CROSS = '##...## ###.### .#####. ..###.. .#####. ###.### ##...##';
const UP_ARROW = '...#... ..###.. .#####. ####### ..###.. ..###.. ..###..';
const DOWN_ARROW = UP_ARROW.split(' ').reverse().join(' ');

/** On the crash itself: the way it went in red, the better way in white, a cross on the wrong flap and an arrow on each right one. */
export class CoachMarks {
  /** How far the camera must draw back to show the marks. */
  readonly pan: number;
  /** The y at which the words begin. The marks are below it, unless they reach the top of the sky. */
  readonly top: number;
  #world: World;
  #layer: Layer;
  #words?: Mover;
  #flown: Point[];
  #better: Point[];
  #wrong?: Point;
  #right: (Point & { arrow: string })[];
  #wordsAt: Point;

  constructor(world: World, flyer: Flyer, { wrong, right, better }: Advice) {
    const crash = flyer.run;
    const start = Math.min(wrong ?? Infinity, right ?? wrong ?? Math.max(1, crash.tick - LEAD_UP));
    const shownAt = (world.race?.star.flyer.run ?? crash).distance;
    const shown = (point: Point): Point => besidePipesAt(crash.course, shownAt, point);
    const placeOf = ({ distance, y }: Run): Point => shown({ x: distance, y });
    const parting = flyer.runAt(start);
    this.#world = world;
    this.#flown = trace(parting, flyer.flaps, start, Infinity).map(shown);
    this.#better = better
      ? trace(better.from, better.flaps, start, Math.min(better.goal, crash.distance + PAST_CRASH)).map(shown)
      : [];
    this.#wrong = wrong ? placeOf(flyer.runAt(wrong)) : undefined;
    this.#right = (better?.flaps ?? [])
      .filter((tick) => tick >= start && !flyer.flaps.includes(tick))
      .map((tick) => {
        const run = fly(copyRun(better?.from ?? parting), better?.flaps ?? [], tick);
        const place = placeOf(run);
        step(run, true);
        return { ...place, arrow: run.velocity < 0 ? UP_ARROW : DOWN_ARROW };
      })
      .filter(({ x }) => x < crash.distance + PAST_CRASH);
    this.pan = Math.max(
      0,
      crash.distance - parting.distance + MARK_MARGIN - BIRD_X + world.display.view.left,
    );
    const heights = [...this.#flown, ...this.#better].map(({ y }) => y);
    const [top, bottom] = [Math.min(...heights), Math.max(...heights)];
    const fitsAbove = top - HEADROOM > world.display.view.top;
    this.#wordsAt = {
      x: parting.distance,
      y: fitsAbove ? top - WORDS_ABOVE : Math.min(bottom, top + 2 * WORDS_ABOVE) + WORDS_ABOVE,
    };
    this.top = this.#wordsAt.y - (HEADROOM - WORDS_ABOVE);
    this.#layer = new Layer(world.display, DEPTH.debris, ART_PIXEL);
  }

  /** Puts the advice in words beside the marks. */
  label(text: string): void {
    const words = Object.assign(document.createElement('p'), { className: 'advice', textContent: text });
    this.#words = new Mover(this.#world.display, words, DEPTH.score);
  }

  /** `share` is how much of the better way has been drawn, 0…1. */
  draw(share: number): void {
    const { display, camera } = this.#world;
    const { left, top, width } = display.view;
    const dots = this.#better.slice(0, Math.ceil(share * this.#better.length));
    const origin = this.#flown[0].x - MARK_MARGIN;
    this.#layer.paint(dots.length, toArt(LONGEST_ARC + 2 * MARK_MARGIN), toArt(GROUND_Y - top), (context) => {
      context.translate(-toArt(origin), -toArt(top));
      for (const point of this.#flown) stamp(context, point, '#e8433f', '#');
      for (const point of dots) stamp(context, point, '#fff', DOT);
      if (this.#wrong) stamp(context, this.#wrong, '#e8433f', CROSS);
      for (const point of this.#right) stamp(context, point, '#ffd23f', point.arrow);
    });
    this.#layer.place(BIRD_X + toArt(origin) * ART_PIXEL - camera, top);
    const x = Math.min(Math.max(BIRD_X + this.#wordsAt.x - camera, left + HALF_WORDS + 4), left + width);
    this.#words?.place(x, this.#wordsAt.y, 'translate(-50%,-50%)');
  }

  remove(): void {
    this.#layer.remove();
    this.#words?.element.remove();
  }
}
