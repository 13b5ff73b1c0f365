import type { Context } from '../../canvas/cached-canvas.ts';
import { clipped } from '../../canvas/clipping.ts';
import { fillAll } from '../../canvas/compositing.ts';
import { pixelCircle } from '../../canvas/pixel-circle.ts';
import { gateDistance } from '../../game/rules/gates.ts';
import { darknessAt, type Lantern } from '../../game/stages/pieces/lantern.ts';
import { DEPTH } from '../art.ts';
import { inArtPixels } from '../view.ts';
import { type Instant, isFollowed, type PieceArt, type PieceRenderer } from './piece-renderer.ts';

const NIGHT = '#08061cf2';
/** From the outside in: art pixels past the ring's radius, and what is seen through there. */
const RINGS: [beyond: number, veil: string][] = [
  [6, '#120c22d0'],
  [3, '#2a1a2698'],
  [0, '#ffd23f70'],
  [-1, '#ffb84024'],
];
/** High contrast keeps every pipe in sight. */
const DUSK = 0.55;
/** The bird may be this far outside the window. */
const MARGIN = 64;
const BELOW_BIRD = 20;
const LAMPS_INSET = 4;

function paintNight(context: Context, radius: number): void {
  const { width, height } = context.canvas;
  fillAll(context, 'source-over', NIGHT);
  for (const [beyond, veil] of RINGS)
    clipped(context, pixelCircle(width / 2, height / 2, radius + beyond), () =>
      fillAll(context, 'copy', veil),
    );
}

/** The night is painted once with its ring, and moves with the bird. Lamps on the lips keep each gap findable. */
export function lanternArt(renderer: PieceRenderer): PieceArt<Lantern> {
  const { world } = renderer;
  function drawNight(piece: Lantern, { run, tick }: Instant): void {
    const darkness = darknessAt(piece, tick);
    const bird = darkness && world.birds.drawn.find(({ racer }) => racer.flyer.run === run);
    // In the Workshop time runs on while the bird waits at the start, and the maker needs the light.
    if (!bird || !run.tick) return;
    const { width, height } = world.display.view;
    const night = renderer.layer(DEPTH.land, darkness * (world.highContrast ? DUSK : 1));
    night.paint(piece.radius, 2 * inArtPixels(width), 2 * inArtPixels(height + MARGIN), (context) =>
      paintNight(context, inArtPixels(piece.radius)),
    );
    night.centre(bird.x, bird.y);
    const lamp = renderer.layer(DEPTH.scarf, darkness);
    world.sheet.picture('lantern', 0, lamp);
    lamp.centre(bird.x, bird.y + BELOW_BIRD);
  }
  return (piece, instant) => {
    const { gates, pieces } = instant.stage;
    // First, so that it keeps its large layer while lamps come and go.
    drawNight(piece, instant);
    const light = (gate: number): void =>
      renderer.putOnPipes(DEPTH.debris, 'lipLamps', gate, LAMPS_INSET, instant);
    const after = piece.gate + piece.gates;
    for (let gate = piece.gate; gate < Math.min(after, gates.length); gate++) light(gate);
    // The gate after the stretch comes into view while it is still dark.
    if (after < gates.length && renderer.sees(gateDistance(after)) && !isFollowed(piece, pieces))
      light(after);
  };
}
