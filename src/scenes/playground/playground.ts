import { CachedCanvas, type Context } from '../../canvas/cached-canvas.ts';
import { circle } from '../../canvas/clipping.ts';
import { isolated } from '../../canvas/compositing.ts';
import { createRandom } from '../../engine/random.ts';
import { followWords } from '../follow-words.ts';
import type { Enter } from '../services.ts';
import { CanvasHand } from './hand.ts';
import { PlaygroundView } from './playground-view.ts';
import { ballsToy } from './toys/balls-toy.ts';
import { fireworksToy } from './toys/fireworks-toy.ts';
import { lightToy } from './toys/light-toy.ts';
import { springsToy } from './toys/springs-toy.ts';
import { timeToy } from './toys/time-toy.ts';
import type { Running, Toy } from './toys/toy.ts';

const TOYS = [
  ['fireworks', fireworksToy],
  ['springs', springsToy],
  ['balls', ballsToy],
  ['time', timeToy],
  ['light', lightToy],
] as const;
/** Toys are painted pixel by pixel, so a large window gets larger pixels rather than more. */
const LONGEST_SIDE = 640;
const SHORTEST_SIDE = 80;
/** A slow frame plays slower rather than taking a leap that is slower still. */
const LONGEST_FRAME_SECONDS = 1 / 30;
const READOUT_SECONDS = 0.25;

export const enter: Enter<'playground'> = (services) => {
  const { words, page, clock, world, go, framesPerSecond } = services;
  const surface = new CachedCanvas();
  const { canvas } = surface;
  const random = createRandom(Math.random() * 2 ** 32);
  const hand = new CanvasHand(canvas, () => running?.press?.());
  const back = (): unknown => go('menu', {}, 'cover');
  let makeToy = fireworksToy;
  let toy: Toy;
  let running: Running | undefined;
  let room = '';
  let size = [0, 0];
  let frame = 0;
  let sinceReadout = Infinity;

  /** Only a new window restarts a toy. While the knobs take some of its room, its picture shrinks. */
  const roomNow = (): string => `${innerWidth} ${innerHeight}`;

  function restart(): void {
    const [clientWidth, clientHeight] = view.fullSize();
    room = roomNow();
    const zoom = Math.ceil(Math.max(1, clientWidth, clientHeight) / LONGEST_SIDE);
    size = [clientWidth, clientHeight].map((length) => Math.max(SHORTEST_SIDE, Math.round(length / zoom)));
    running = toy.start({
      box: { left: 0, top: 0, right: size[0], bottom: size[1] },
      hand,
      sheet: world.sheet,
      random,
    });
    sinceReadout = Infinity;
  }

  function reset(): void {
    toy = makeToy(words.playground);
    clock.scale = 1;
    pause(false);
    view.showToy(toy.hint, toy.knobs);
    restart();
  }

  function pause(paused = !clock.paused): void {
    clock.paused = paused;
    view.showPaused(paused);
  }

  function paint(context: Context): void {
    isolated(context, () => running?.draw(context));
    if (hand.needsCursor)
      Object.assign(context, { strokeStyle: '#fff', lineWidth: 2 }).stroke(
        circle(hand.x, hand.y, hand.down ? 5 : 9),
      );
  }

  const view = new PlaygroundView(words, {
    canvas,
    toyNames: TOYS.map(([id]) => words.playground[id].title),
    chooseToy(index) {
      makeToy = TOYS[index][1];
      reset();
    },
    setTimeScale: (scale) => (clock.scale = scale),
    togglePause: () => pause(),
    reset,
    back,
  });
  page.show(view.element);
  reset();

  return {
    back,
    pause,
    refresh: followWords(services),
    update(seconds) {
      // A toy that is paused would start with nothing to show.
      if (room !== roomNow() && !clock.paused) restart();
      hand.update(seconds);
      running?.update(Math.min(seconds, LONGEST_FRAME_SECONDS) * clock.rate);
      sinceReadout += seconds;
      if (sinceReadout > READOUT_SECONDS || clock.paused) {
        view.showReadout(clock.paused ? 0 : framesPerSecond(), running?.count() ?? 0);
        sinceReadout = 0;
      }
      return !clock.paused;
    },
    draw: () => surface.paint(frame++, size[0], size[1], paint),
  };
};
