import type { Context } from '../../canvas/cached-canvas.ts';
import { Layer } from '../../canvas/display.ts';
import { outQuad } from '../../engine/easing.ts';
import { lerp, progress, wrap } from '../../engine/math.ts';
import { type Position, RESTING_Y, STUCK_TICKS } from '../../game/flight/aftermath.ts';
import type { Flyer } from '../../game/flight/flyer.ts';
import type { Race } from '../../game/flight/race.ts';
import { WIND_UPS } from '../../game/pilots/wind-ups.ts';
import { BIRD_START_Y, BIRD_X, FIRST_GATE, PIPE_REACH, PIPE_SPACING } from '../../game/rules/constants.ts';
import { gapY } from '../../game/rules/course.ts';
import { gateDistance, nearestGate } from '../../game/rules/gates.ts';
import { DEPTH } from '../art.ts';
import { WING_DOWN, waitingPose } from '../bird-pose.ts';
import { ART_PIXEL } from '../view.ts';
import type { World } from '../world.ts';
import { paintAround, toArt } from './effect.ts';

/** The steadiest fly close behind the player, so the view ahead soon clears and the last is still in sight. */
const STEADY = 7;
const GOLDEN = 0.618;
/** Tin, brass and copper, so that one stands out from the next. */
const METALS = 3;

/**
 * Each is drawn some ticks ahead of the race or behind it, which leaves the player's bird a column of its
 * own. Away from the pipes it also keeps to a lane, which at the start is clear of the tapping hand.
 */
const PLACES = Array.from({ length: WIND_UPS }, (_, index) => {
  const along = wrap(0.3 + index * GOLDEN, 1);
  const isAhead = index >= STEADY && index % 5 < 3;
  const height = wrap(index * 0.755, 1) * 2 - 1;
  return {
    lead: Math.round(isAhead ? lerp(30, 150, along) : -lerp(30, index < STEADY ? 52 : 84, along)),
    lane: isAhead ? Math.sign(height) * 44 + height * 36 : height * 90,
  };
});
const TAKE_OFF_TICKS = 110;
/** The share of its lane that a bird has room for between two gates. */
const LANE_AMONG_GATES = 0.3;
const MARGIN = 24;
const FIRST_BROKEN_FRAME = 2;
const FRAMES = FIRST_BROKEN_FRAME + 4;
const TICKS_A_QUARTER_TURN = 9;

interface Drawn {
  x: number;
  y: number;
  frame: number;
  metal: number;
  isBonking: boolean;
}

function frameOf({ run, landed, ticksOver, secondsSinceFlap }: Flyer): number {
  if (!run.ending) return Number(wrap(secondsSinceFlap, 0.3) < 0.15);
  const quarters = landed ? 2 : Math.ceil(Math.max(0, ticksOver - STUCK_TICKS) / TICKS_A_QUARTER_TURN);
  return FIRST_BROKEN_FRAME + (quarters % 4);
}

/** How far from its true height a bird is drawn. It is zero near the ground and inside a gap. */
function offset({ course, star }: Race, { distance, y }: Position, lane: number): number {
  const gate = nearestGate(distance);
  const nearness = progress(Math.abs(distance - gateDistance(gate)), PIPE_SPACING / 2, PIPE_REACH);
  // Moving pipes are drawn as the player meets them, and this bird meets them at another time.
  const sway = gapY(course, gate, star.flyer.run.distance) - gapY(course, gate, distance);
  const room = lerp(1, LANE_AMONG_GATES, progress(distance, FIRST_GATE / 2, FIRST_GATE - PIPE_SPACING / 2));
  return lerp(lane * room, sway, nearness) * progress(y, RESTING_Y, RESTING_Y - 100);
}

/** All the wind-ups on one canvas, behind the pipes. */
export class WindUpFlock {
  #world: World;
  #layer: Layer;
  #seconds = 0;

  constructor(world: World) {
    this.#world = world;
    this.#layer = new Layer(world.display, DEPTH.backdrop, ART_PIXEL);
    this.#layer.canvas.className = 'wind-ups';
  }

  /** Returns whether any in view is still moving. */
  draw(seconds: number): boolean {
    const { race, camera, display } = this.#world;
    const { left, width } = display.view;
    const drawn: Drawn[] = [];
    let isLively = false;
    this.#seconds += seconds;
    for (const [index, windUp] of race?.windUps?.entries() ?? []) {
      if (!race) break;
      const { flyer } = windUp;
      const { lead, lane } = PLACES[index];
      const tick = race.tick + lead;
      windUp.moveTo(Math.max(0, tick));
      const position = flyer.position(race.blend);
      const x = BIRD_X + (tick > 0 ? position.distance : tick - 1 + race.blend) - camera;
      if (x < left - MARGIN || x > left + width + MARGIN) continue;
      const aloft = outQuad(progress(race.tick + race.blend, 0, TAKE_OFF_TICKS));
      const waiting = waitingPose(this.#seconds + index * GOLDEN);
      isLively ||= !flyer.landed;
      drawn.push({
        x,
        y: lerp(BIRD_START_Y + lane + waiting.bob, position.y + offset(race, position, lane), aloft),
        frame: race.tick && tick > 0 ? frameOf(flyer) : Number(waiting.wing === WING_DOWN),
        metal: index % METALS,
        isBonking: !!flyer.run.ending && flyer.ticksOver < STUCK_TICKS,
      });
    }
    paintAround(this.#layer, drawn, (context) => this.#paint(context, drawn));
    return isLively;
  }

  #paint(context: Context, drawn: readonly Drawn[]): void {
    const { sheet } = this.#world;
    for (const { x, y, frame, metal, isBonking } of drawn) {
      if (isBonking) sheet.drawCentred(context, 'bump', toArt(x) + 2, toArt(y), 1);
      sheet.drawCentred(context, 'windUp', toArt(x), toArt(y) - 1, metal * FRAMES + frame);
    }
  }
}
