import { CachedCanvas } from '../../canvas/cached-canvas.ts';
import { birdSprite } from '../../render/art.ts';
import { ART_PIXEL } from '../../render/view.ts';
import { art, h } from '../../ui/dom.ts';
import type { Services } from '../services.ts';
import { paintMap } from './map-picture.ts';
import { mapStops, pin } from './map-stops.ts';
import { swingOf, TRAIL } from './trail.ts';

/** In CSS pixels. It makes a stop 44 across. */
const SMALLEST_PIXEL = 2;
/** In art pixels, from the middle of a stop to that of the bird on it. */
const PERCH = 18;
/** In art pixels. At home, the bird perches beside the one that lives there. */
const BESIDE_NEST = 52;
/** How far down the window the bird is kept. More shows of what lies ahead than of what is done. */
const BIRD_DOWN = 0.66;

export interface MapView {
  element: HTMLElement;
  /** The window follows the bird when it moves, and is otherwise the player's to scroll. */
  draw(place: number, wing: number): void;
}

export function mapView(services: Services, fly: (stop: number) => void): MapView {
  const { world, store } = services;
  const { sheet, display } = world;
  const sprite = birdSprite(sheet, store.settings.look);
  const picture = new CachedCanvas();
  const bird = sheet.picture(sprite);
  const board = h('div', '', picture.canvas, ...mapStops(services, fly), art(bird.canvas));
  // The class `panel` keeps a tap on the map from counting as Play.
  const element = h('div', 'map panel', board);
  let shown = '';
  bird.canvas.className = 'traveller';
  // Keys that climb onto the map from below start at the bird, and not at the far-off first stop.
  board.addEventListener('focusin', ({ target, relatedTarget }) => {
    const isFromBelow = relatedTarget && !board.contains(relatedTarget as Node);
    if (isFromBelow && (target as Element).matches(':focus-visible:last-of-type'))
      board.querySelector<HTMLElement>('[aria-current]')?.focus();
  });

  return {
    element,
    draw(place, wing) {
      const { scale, width: worldWidth } = display.view;
      const pixel = Math.max(SMALLEST_PIXEL, ART_PIXEL * scale);
      const width = 2 * Math.ceil((worldWidth * scale) / pixel / 2);
      picture.paint(world.highContrast, width, TRAIL.height, (context) =>
        paintMap(context, world, store.save),
      );
      sheet.picture(sprite, wing, bird);
      if (shown === `${place} ${width} ${pixel}`) return;
      shown = `${place} ${width} ${pixel}`;

      const { x, y } = TRAIL.pointAt(place);
      const homed = Math.max(0, place + 1 - TRAIL.lastPlace);
      art(picture.canvas);
      board.style.cssText = `--u:${pixel}px;--swing:${swingOf(width)}`;
      pin(bird.canvas, { x, aside: -Math.sign(x) * homed * BESIDE_NEST, y: y - PERCH * (1 - homed) });
      bird.canvas.classList.toggle('turned', homed ? x < 0 : TRAIL.pointAt(place + 0.01).x < x);
      // The map scrolls from its foot, so upward is negative.
      element.scrollTop = element.clientHeight * (1 - BIRD_DOWN) - (TRAIL.height - y) * pixel;
    },
  };
}
