import type { Context } from '../../canvas/cached-canvas.ts';
import { Layer } from '../../canvas/display.ts';
import { inOutQuad, outQuad } from '../../engine/easing.ts';
import { lerp, type Point, progress, wrap } from '../../engine/math.ts';
import { type Position, RESTING_Y, STUCK_TICKS } from '../../game/flight/aftermath.ts';
import type { Flyer } from '../../game/flight/flyer.ts';
import type { Race } from '../../game/flight/race.ts';
import { WIND_UPS } from '../../game/pilots/wind-ups.ts';
import { BIRD_START_Y, BIRD_X, FIRST_GATE, PIPE_REACH, PIPE_SPACING } from '../../game/rules/constants.ts';
import { gapY } from '../../game/rules/course.ts';
import { gateDistance, nearestGate } from '../../game/rules/gates.ts';
import type { Run } from '../../game/rules/run.ts';
import { DEPTH } from '../art.ts';
import { WING_DOWN, waitingPose } from '../bird-pose.ts';
import { ART_PIXEL } from '../view.ts';
import type { World } from '../world.ts';
import { paintAround, toArt } from './effect.ts';

const GOLDEN = 0.618;
/** Enamels, so that one stands out from the next. */
const PAINTS = 3;
/** Away from the pipes each keeps to a lane, which at the start is clear of the player's bird and the tapping hand. */
const LANES = Array.from({ length: WIND_UPS }, (_, index) => {
  const height = [-0.75, 0.5, -0.01, 1, -0.38, 0.05][index % 6];
  return Math.sign(height) * 46 + height * 76;
});
const TAKE_OFF_TICKS = 110;
/** The share of its lane that a bird has room for between two gates. */
const LANE_AMONG_GATES = 0.3;
const VEERS_FROM = 170;
const MARGIN = 24;
const FIRST_BROKEN_FRAME = 2;
const FRAMES = FIRST_BROKEN_FRAME + 4;
const TICKS_A_QUARTER_TURN = 9;

interface Drawn {
  x: number;
  y: number;
  frame: number;
  paint: number;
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

/** One that is about to hit a pipe veers off to the pipe's face, which spreads the bonks and leaves the gap in view. */
function veer({ course }: Race, crash: Run | undefined, { distance, y }: Position, lane: number): Point {
  if (!crash || crash.y >= RESTING_Y) return { x: 0, y: 0 };
  const gate = nearestGate(crash.distance);
  const share = inOutQuad(progress(distance, crash.distance - VEERS_FROM, crash.distance - PIPE_REACH));
  const away = Math.sign(crash.y - gapY(course, gate, crash.distance)) * (Math.abs(lane) - 30);
  return {
    x: share * Math.min(0, gateDistance(gate) - PIPE_REACH - crash.distance),
    y: share * Math.min(away * progress(y, RESTING_Y, crash.y), RESTING_Y - y),
  };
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
      const lane = LANES[index];
      const shown = windUp.tickShownAt(race.tick + race.blend);
      const tick = Math.ceil(shown);
      windUp.moveTo(Math.max(0, tick));
      const position = flyer.position(1 + shown - tick);
      const aside = veer(race, windUp.crash, position, lane);
      const x = BIRD_X + (tick > 0 ? position.distance + aside.x : shown) - camera;
      if (x < left - MARGIN || x > left + width + MARGIN) continue;
      const aloft = outQuad(progress(race.tick + race.blend, 0, TAKE_OFF_TICKS));
      const waiting = waitingPose(this.#seconds + index * GOLDEN);
      isLively ||= !flyer.landed;
      drawn.push({
        x,
        y: lerp(
          BIRD_START_Y + lane + waiting.bob,
          position.y + aside.y + offset(race, position, lane),
          aloft,
        ),
        frame: race.tick && tick > 0 ? frameOf(flyer) : Number(waiting.wing === WING_DOWN),
        paint: index % PAINTS,
        isBonking: !!flyer.run.ending && flyer.ticksOver < STUCK_TICKS,
      });
    }
    paintAround(this.#layer, drawn, (context) => this.#paint(context, drawn));
    return isLively;
  }

  #paint(context: Context, drawn: readonly Drawn[]): void {
    const { sheet } = this.#world;
    for (const { x, y, frame, paint, isBonking } of drawn) {
      if (isBonking) sheet.drawCentred(context, 'bump', toArt(x) + 2, toArt(y), 1);
      sheet.drawCentred(context, 'windUp', toArt(x), toArt(y) - 1, paint * FRAMES + frame);
    }
  }
}
