import { CachedCanvas, type Context } from '../../canvas/cached-canvas.ts';
import { type Attractor, attract } from '../../engine/attractor.ts';
import { TURN } from '../../engine/math.ts';
import type { Emitter } from '../../engine/particles.ts';
import { WHIRLWIND_RADIUS, type Whirlwind, whirlwindEye } from '../../game/stages/pieces/whirlwind.ts';
import { DEPTH } from '../art.ts';
import { ART_PIXEL } from '../view.ts';
import type { PieceArt, PieceRenderer } from './piece-renderer.ts';
import { SAND_KINDS, Sand } from './sand.ts';

/** In art pixels. */
const RADIUS = WHIRLWIND_RADIUS / ART_PIXEL;
const EYE: Attractor = { x: RADIUS, y: RADIUS, strength: 420, core: 6 };
const GRAIN: Emitter = { count: 1, speed: [95, 115], life: [1, 1.5], kinds: SAND_KINDS };
const DRAG = 1.3;
const FRAMES = 8;
const FRAMES_PER_SECOND = 15;

/** A funnel, and sand that spirals into its middle. */
export function whirlwindArt(renderer: PieceRenderer): PieceArt<Whirlwind> {
  const sand = new Sand((grains, seconds, random) => {
    const angle = random() * TURN;
    const along = angle + TURN / 4;
    const rim = { x: RADIUS * (1 + Math.cos(angle)), y: RADIUS * (1 + Math.sin(angle)) };
    grains.emit({ ...GRAIN, direction: [along, along] }, rim, random);
    attract(grains, EYE, seconds);
  }, DRAG);
  const picture = new CachedCanvas();
  const paint = (context: Context, time: number): void => {
    renderer.world.sheet.draw(context, 'whirl', 0, 0, Math.floor(time * FRAMES_PER_SECOND) % FRAMES);
    sand.paint(context, time);
  };
  return (piece, { showTime }) => {
    const { x, y } = whirlwindEye(piece);
    if (!renderer.sees(x, WHIRLWIND_RADIUS)) return;
    const { pose, turn } = renderer.nextWind(showTime);
    const layer = renderer.layer(DEPTH.backdrop);
    picture.paint(pose, 2 * RADIUS, 2 * RADIUS, (context) => paint(context, showTime));
    layer.paint(`whirl${turn}`, 2 * RADIUS, 2 * RADIUS, (context) => context.drawImage(picture.source, 0, 0));
    layer.centre(renderer.onScreen(x), y);
  };
}
