import { createRandom } from '../engine/random.ts';
import { CanvasHand } from '../platform/hand.ts';
import { CachedCanvas, type Context } from '../render/canvas/cached-canvas.ts';
import { circle } from '../render/canvas/clipping.ts';
import { isolated } from '../render/canvas/compositing.ts';
import { ballsToy } from '../render/toys/balls-toy.ts';
import { fireworksToy } from '../render/toys/fireworks-toy.ts';
import { lightToy } from '../render/toys/light-toy.ts';
import { springsToy } from '../render/toys/springs-toy.ts';
import { timeToy } from '../render/toys/time-toy.ts';
import type { Running, Toy } from '../render/toys/toy.ts';
import { PlaygroundView } from '../ui/playground-view.ts';
import { goToMenu, showStill } from './kit/navigation.ts';
import type { Enter } from './kit/services.ts';

const TOYS = {
  Fireworks: fireworksToy,
  Springs: springsToy,
  'Ball pit': ballsToy,
  Time: timeToy,
  Light: lightToy,
};
/** Toys are painted pixel by pixel, so a large window gets larger pixels rather than more. */
const LONGEST_SIDE = 640;
const SHORTEST_SIDE = 80;
/** A slow frame plays slower rather than taking a leap that is slower still. */
const LONGEST_FRAME_SECONDS = 1 / 30;
const READOUT_SECONDS = 0.25;

export const enter: Enter<'playground'> = (services) => {
  const { clock, loop, world } = services;
  const surface = new CachedCanvas();
  const { canvas } = surface;
  const random = createRandom(Math.random() * 2 ** 32);
  const wake = (): void => loop.start();
  const hand = new CanvasHand(canvas, () => running?.press?.(), wake);
  const back = (): void => goToMenu(services, 'cover');
  let makeToy = fireworksToy;
  let toy: Toy;
  let running: Running | undefined;
  let size = [0, 0];
  let frame = 0;
  let sinceReadout = Infinity;

  function restart(): void {
    const { clientWidth, clientHeight } = canvas;
    const zoom = Math.ceil(Math.max(1, clientWidth, clientHeight) / LONGEST_SIDE);
    size = [clientWidth, clientHeight].map((length) => Math.max(SHORTEST_SIDE, Math.round(length / zoom)));
    running = toy.start({
      box: { left: 0, top: 0, right: size[0], bottom: size[1] },
      hand,
      sheet: world.sheet,
      random,
    });
    sinceReadout = Infinity;
    wake();
  }

  function reset(): void {
    toy = makeToy();
    view.showToy(toy.hint, toy.knobs, wake);
    restart();
  }

  function pause(paused = !clock.paused): void {
    clock.paused = paused;
    view.showPaused(paused);
    wake();
  }

  function paint(context: Context): void {
    isolated(context, () => running?.draw(context));
    if (hand.needsCursor)
      Object.assign(context, { strokeStyle: '#fff', lineWidth: 2 }).stroke(
        circle(hand.x, hand.y, hand.down ? 5 : 9),
      );
  }

  const view = new PlaygroundView({
    canvas,
    toyNames: Object.keys(TOYS),
    chooseToy(index) {
      makeToy = Object.values(TOYS)[index];
      reset();
    },
    setTimeScale: (scale) => (clock.scale = scale),
    togglePause: () => pause(),
    reset,
    back,
  });
  const scene = showStill(services, view.element, back);
  const resizes = new ResizeObserver(restart);
  resizes.observe(view.table);
  reset();

  return {
    ...scene,
    pause,
    update(seconds) {
      running?.update(Math.min(seconds, LONGEST_FRAME_SECONDS) * clock.rate);
      sinceReadout += seconds;
      if (sinceReadout > READOUT_SECONDS || clock.paused) {
        view.showReadout(clock.paused ? 0 : loop.framesPerSecond, running?.count() ?? 0);
        sinceReadout = 0;
      }
      return !clock.paused;
    },
    draw: () => surface.paint(frame++, size[0], size[1], paint),
    exit: () => resizes.disconnect(),
  };
};
