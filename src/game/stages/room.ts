/** The roof and the floor that hold a bird without harm: a rocket's sky, the sea's surface and bed, and a cave's rock. */

import { inOutQuad } from '../../engine/easing.ts';
import { clamp, lerp, progress } from '../../engine/math.ts';
import { type BirdState, CAME_TO_REST, CHANGED_FORM, type Events } from '../rules/bird-state.ts';
import { BIRD_RADIUS, GROUND_Y } from '../rules/constants.ts';
import type { Form } from '../rules/forms.ts';
import { gateDistance, nextGate } from '../rules/gates.ts';
import type { Gate } from './gate.ts';
import type { Range } from './pieces/kind.ts';

/** What a room needs to know of its stage. */
interface Row {
  gates: readonly Gate[];
  gapY(gate: number, tick: number): number;
  formTo(gate: number): Form;
}

export const SURFACE_Y = 48;
/** Of the sea's bed, and of a cave's floor at its lowest. */
export const BED_Y: number = GROUND_Y - 8;
/** Of a rocket's sky, and of a cave's roof at its highest. */
export const TOP_Y = 12;
/** The height of a cave at a gate of open sky. */
const HALL = 240;
/** In pixels a tick, and more than any fall. A bird that takes a form outside its room glides in at this speed. */
const FIRMEST_HOLD = 8;

const ROOMS = { bird: [-Infinity, Infinity], rocket: [TOP_Y, Infinity], diver: [SURFACE_Y, BED_Y] } as const;

/** A cave is as high as its gate's gap. Its mouth is wide open, so that no bird can miss it. */
function caveAt(layout: Row, gate: number, tick: number): Range {
  if (layout.formTo(gate).name !== 'bat') return [TOP_Y, BED_Y];
  const { opening, shape } = layout.gates[Math.min(gate, layout.gates.length - 1)];
  const half = (shape === 'sky' ? HALL : opening) / 2;
  const middle = layout.gapY(gate, tick);
  return [Math.max(TOP_Y, middle - half), Math.min(BED_Y, middle + half)];
}

export function roomIn(layout: Row, x: number, tick: number): Range {
  const gate = nextGate(x);
  const { name } = layout.formTo(gate);
  if (name !== 'bat') return ROOMS[name];
  const share = inOutQuad(progress(x, gateDistance(gate - 1), gateDistance(gate)));
  const [from, to] = [caveAt(layout, gate - 1, tick), caveAt(layout, gate, tick)];
  return [lerp(from[0], to[0], share), lerp(from[1], to[1], share)];
}

export function takeForm(bird: BirdState, form: Form): Events {
  bird.form = form;
  bird.direction = form.direction;
  bird.velocity = form.direction * form.entry;
  bird.isResting = false;
  return CHANGED_FORM;
}

export function holdIn([roof, floor]: Range, bird: BirdState): Events {
  const push = clamp(bird.y, roof + BIRD_RADIUS, floor - BIRD_RADIUS) - bird.y;
  const wasResting = bird.isResting;
  bird.y += clamp(push, -FIRMEST_HOLD, FIRMEST_HOLD);
  bird.isResting = push * bird.direction < 0;
  return bird.isResting && !wasResting ? CAME_TO_REST : 0;
}
