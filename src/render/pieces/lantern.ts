import type { Context } from '../../canvas/cached-canvas.ts';
import { clipped } from '../../canvas/clipping.ts';
import { fillAll } from '../../canvas/compositing.ts';
import { pixelCircle } from '../../canvas/pixel-circle.ts';
import { gateDistance } from '../../game/course.ts';
import { GROUND_Y } from '../../game/rules.ts';
import { darknessAt, type Lantern } from '../../game/stages/pieces/lantern.ts';
import { DEPTH } from '../art.ts';
import { inArtPixels } from '../view.ts';
import { type Easel, gapEdges, type Instant, type PieceArt } from './easel.ts';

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
export function lanternArt(easel: Easel): PieceArt<Lantern> {
  const { world } = easel;
  function drawNight(piece: Lantern, { run, tick }: Instant): void {
    const darkness = darknessAt(piece, tick);
    const bird = darkness && world.birds.drawn.find(({ racer }) => racer.flyer.run === run);
    // In the Workshop time runs on while the bird waits at the start, and the maker needs the light.
    if (!bird || !run.tick) return;
    const { width, height } = world.stage.view;
    const night = easel.layer(DEPTH.land, darkness * (world.highContrast ? DUSK : 1));
    night.paint(piece.radius, 2 * inArtPixels(width), 2 * inArtPixels(height + MARGIN), (context) =>
      paintNight(context, inArtPixels(piece.radius)),
    );
    night.centre(bird.x, bird.y);
    const lamp = easel.layer(DEPTH.scarf, darkness);
    world.sheet.picture('lantern', 0, lamp);
    lamp.centre(bird.x, bird.y + BELOW_BIRD);
  }
  return (piece, instant) => {
    const { layout, run, tick } = instant;
    // First, so that it keeps its large layer while lamps come and go.
    drawNight(piece, instant);
    // The gate after the stretch comes into view while it is still dark.
    const lastLit = Math.min(piece.gate + piece.gates, layout.stage.gates.length - 1);
    for (let gate = piece.gate; gate <= lastLit; gate++) {
      if (!easel.sees(gateDistance(gate))) continue;
      const [upper, lower] = gapEdges(run.course, gate, tick);
      easel.put(DEPTH.debris, 'lipLamps', gateDistance(gate), upper - LAMPS_INSET, 0, 'scaleY(-1)');
      if (lower < GROUND_Y) easel.put(DEPTH.debris, 'lipLamps', gateDistance(gate), lower + LAMPS_INSET);
    }
  };
}
