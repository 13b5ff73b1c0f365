import { type Display, Layer } from '../canvas/display.ts';
import { outCubic } from '../engine/easing.ts';
import { lerp, type Point, progress } from '../engine/math.ts';
import type { Race } from '../game/flight/race.ts';
import { CRASHED } from '../game/rules/bird-state.ts';
import { SCROLL_SPEED, WORLD_WIDTH } from '../game/rules/constants.ts';
import { DEPTH, type Sheet } from './art.ts';
import type { BirdStyle } from './birds.ts';
import { Birds } from './birds.ts';
import { type Daylight, HIGH_CONTRAST, NOON } from './daylight.ts';
import { paintNumber } from './digits.ts';
import type { Scenery } from './landscape.ts';
import { Landscape } from './landscape.ts';
import { Pipes } from './pipes.ts';
import { Sky } from './sky.ts';
import { ART_PIXEL, inArtPixels } from './view.ts';

/** A wide window would show the first pipes appear from nowhere, so they slide in over this distance. */
const PIPES_ARRIVE = 70;
const SCORE_POP_SECONDS = 0.2;

/** The picture of a race, or of the empty landscape. It only ever reads the race. */
export class World {
  reducedMotion = false;
  highContrast = false;
  /** The big number at the top, if any. */
  score?: number;
  /** World pixels by which the camera is drawn back from the bird. */
  pan = 0;
  /** The distance along the course that was last drawn at `BIRD_X`. */
  camera = 0;
  /** The camera for the gates, which slide in at the start. Undefined while no gate is drawn. */
  gatesCamera?: number;
  /** The ground covered before this race began, so the land never jumps between scenes. */
  drift = 0;
  /** The distance to follow, where that is not one bird's. */
  follow?: number;
  /** Of the world's day, in gates. */
  hour = 0;
  daylight: Daylight = NOON;
  race?: Race;
  /** What was last drawn in place of the town and its hours, if anything. */
  scenery?: Scenery;
  readonly display: Display;
  readonly sheet: Sheet;
  readonly birds: Birds;
  #sky: Sky;
  #landscape: Landscape;
  #pipes: Pipes;
  #scoreLayer: Layer;
  #shownScore?: number;
  #popAge = 0;
  #seconds = 0;

  constructor(display: Display, sheet: Sheet) {
    this.display = display;
    this.sheet = sheet;
    this.#sky = new Sky(display);
    this.#landscape = new Landscape(display, sheet);
    this.#pipes = new Pipes(display, sheet);
    this.birds = new Birds(display, sheet);
    this.#scoreLayer = new Layer(display, DEPTH.score, ART_PIXEL);
  }

  /** Above the highest gap in any window. */
  get scoreCentre(): Point {
    const { left, top, width } = this.display.view;
    return { x: left + width / 2, y: top * 0.6 + 44 };
  }

  /** Whether any bird in view is still moving. */
  get lively(): boolean {
    return this.birds.drawn.some(({ racer }) => !racer.flyer.landed);
  }

  show(race?: Race): void {
    if (race === this.race) return;
    this.drift += this.camera;
    this.camera = 0;
    this.race = race;
    this.birds.cast(race?.racers ?? []);
  }

  /** Moves the ground under a bird that has not started yet. */
  cruise(seconds: number): void {
    if (!this.reducedMotion) this.drift += SCROLL_SPEED * seconds;
  }

  /** Returns whether the score is still changing. */
  draw(gameSeconds: number, realSeconds: number, scenery?: Scenery, birdStyle?: BirdStyle): boolean {
    const { race } = this;
    const star = race?.star.flyer;
    this.#seconds += gameSeconds;
    // The camera stays where the crash was while the bird falls away.
    const flown =
      this.follow ??
      (race && star && (star.run.ending === CRASHED ? star.run : star.position(race.blend)).distance) ??
      0;
    this.camera = flown - this.pan;

    this.scenery = scenery;
    const daylight = this.highContrast ? HIGH_CONTRAST : (scenery ?? this).daylight;
    this.#sky.draw(daylight);
    // On the pipes' own grid of pixels, or land and pipes would round apart and shimmer.
    if (flown) this.drift = ART_PIXEL * inArtPixels(this.drift);
    this.#landscape.draw(
      this.drift + this.camera,
      daylight,
      !this.reducedMotion,
      scenery?.layers,
      scenery?.ground,
    );
    const arrival = this.reducedMotion ? 1 : outCubic(progress(flown, 0, PIPES_ARRIVE));
    const lag = (1 - arrival) * (this.display.view.width - WORLD_WIDTH);
    this.gatesCamera = flown ? this.camera - lag : undefined;
    this.#pipes.draw(
      flown ? race?.course : undefined,
      this.camera - lag,
      flown,
      daylight.near,
      scenery?.pipe,
    );
    if (race) this.birds.draw(race, this.camera, this.#seconds, birdStyle);
    return this.#drawScore(realSeconds);
  }

  #drawScore(seconds: number): boolean {
    const { score } = this;
    this.#popAge = score && score !== this.#shownScore && !this.reducedMotion ? 0 : this.#popAge + seconds;
    this.#shownScore = score;
    if (score === undefined) {
      this.#scoreLayer.hide();
      return false;
    }
    const { x, y } = this.scoreCentre;
    const popped = score ? progress(this.#popAge, 0, SCORE_POP_SECONDS) : 1;
    paintNumber(this.#scoreLayer, this.sheet, score);
    this.#scoreLayer.centre(x, y, `scale(${lerp(1.35, 1, outCubic(popped))})`);
    return popped < 1;
  }
}
