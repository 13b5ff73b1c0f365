import {
  BIRD_RADIUS,
  BIRD_X,
  GROUND_Y,
  TICKS_PER_SECOND,
  WORLD_WIDTH,
} from '../../src/game/rules/constants.ts';

import { gateDistance } from '../../src/game/rules/gates.ts';
import { isGiant } from '../../src/game/stages/pieces/index.ts';

/** Nothing moves further in a tick. */
const FASTEST = 14;
/** A warning counts for what arrives this near its height. */
const WARNS_WITHIN = 150;

const isInView = ({ x, y, radius }) =>
  x + radius > -BIRD_X && x - radius < WORLD_WIDTH - BIRD_X && y + radius > 0 && y - radius < GROUND_Y;

const canHit = ({ x, y, radius }) =>
  radius > 0 && Math.abs(x) <= radius + BIRD_RADIUS && isInView({ x, y, radius });

const announces = (sign, { y, radius }) =>
  sign.name === 'danger'
    ? y + radius > sign.top && y - radius < sign.bottom
    : sign.name === 'warning' && isInView(sign) && Math.abs(sign.y - y) < WARNS_WITHIN;

function tickBefore(actors = [], actor) {
  let [found, least] = [undefined, FASTEST];
  for (const each of actors) {
    const moved = each.name === actor.name ? Math.hypot(each.x - actor.x, each.y - actor.y) : Infinity;
    if (moved < least) [found, least] = [each, moved];
  }
  return found;
}

/**
 * Lists what comes within reach of a bird without a second in view on the narrowest phone, and with no warning a second
 * ahead. It takes the actors of each tick, with their x measured from the bird.
 */
export function surprises(ticks) {
  return ticks.flatMap((actors, tick) =>
    actors.filter(canHit).flatMap((actor) => {
      let earlier = tickBefore(ticks[tick - 1], actor);
      if (earlier && canHit(earlier)) return [];
      for (let ago = 2; earlier && ago <= TICKS_PER_SECOND; ago++)
        earlier = tickBefore(ticks[tick - ago], earlier);
      const isWarned = ticks[tick - TICKS_PER_SECOND]?.some((sign) => announces(sign, actor));
      return (earlier && isInView(earlier)) || isWarned
        ? []
        : `${actor.name} at tick ${tick}, y ${Math.round(actor.y)}`;
    }),
  );
}

/** The same for each piece of a stage that is not a giant. */
export function surprisesOn(stage) {
  return stage.pieces
    .filter((piece) => !isGiant(piece))
    .flatMap((piece) => {
      const x = gateDistance(piece.gate);
      // The dotted track of a ring of sparks announces them.
      const track =
        piece.kind === 'sparks'
          ? [{ name: 'warning', x: x - piece.radius, y: stage.gates[piece.gate].y, radius: 0 }]
          : [];
      const ticks = Array.from({ length: 600 }, (_, i) => x - 400 + i).map((tick) =>
        [...stage.hazardsOf(piece, tick), ...track].map((circle, name) => ({
          name,
          ...circle,
          x: circle.x - tick,
        })),
      );
      const isTooDark = piece.kind === 'lantern' && piece.radius < TICKS_PER_SECOND + BIRD_RADIUS;
      return [...surprises(ticks), ...(isTooDark ? ['the dark'] : [])].map(
        (what) => `${piece.kind} at gate ${piece.gate}: ${what}`,
      );
    });
}
