/** How one land gives way to the next. The sky turns, and layer by layer the old backdrop leaves and the new one comes. */

import { inOutQuad } from '../../engine/easing.ts';
import { lerp, progress } from '../../engine/math.ts';
import { GROUND_Y, PIPE_SPACING } from '../../game/rules/constants.ts';
import { gateDistance, nearestGate } from '../../game/rules/gates.ts';
import { lastGateBy } from '../../game/stages/sections.ts';
import { mix } from '../daylight.ts';
import type { Scenery, SkyLayers } from '../landscape.ts';
import { HORIZON_Y } from '../sky.ts';
import { ART_PIXEL } from '../view.ts';
import type { World } from '../world.ts';
import { hazy, under } from './scenery.ts';

/** Far to near: how far ahead of the bird each layer looks. They take turns, so the backdrop is never empty. */
const LEADS = [150, 50, -50, -150];
/** Each step repaints the sky and every layer. */
const SKY_STEPS_A_GATE = 8;
/** The sky is the mean of this many gates' skies. */
const SKY_GATES = 3;
/** No border is felt from more gates away. */
export const BORDER_REACH = 3;

/** `sceneryAt` gives the land's own scenery from a gate on. */
export function crossing(
  sceneryAt: (gate: number) => Scenery,
  distance: number,
  { display: { view }, sheet, reducedMotion }: Pick<World, 'display' | 'sheet' | 'reducedMotion'>,
): Scenery {
  const layers = LEADS.map((lead, index) => {
    const along = distance + lead;
    const [sprite, bottom, pace] = sceneryAt(lastGateBy(along)).layers[index];
    const gate = nearestGate(along);
    if (reducedMotion || sceneryAt(gate) === sceneryAt(gate - 1)) return [sprite, bottom, pace];
    // Clouds lift out of the window, and the rest sinks behind the ground.
    const away = bottom < HORIZON_Y ? view.top : GROUND_Y + sheet.size(sprite).height * ART_PIXEL;
    const gone = inOutQuad(progress(Math.abs(along - gateDistance(gate)), PIPE_SPACING / 2, 0));
    return [sprite, lerp(bottom, away, gone), pace];
  }) as SkyLayers;

  const stepped =
    Math.round(((distance - gateDistance(0)) / PIPE_SPACING) * SKY_STEPS_A_GATE) / SKY_STEPS_A_GATE;
  const from = stepped - SKY_GATES / 2;
  let sky: number[] = [];
  for (let gate = Math.floor(from); gate < from + SKY_GATES; gate++) {
    const { zenith, horizon, night } = sceneryAt(gate).daylight;
    const colours = [...zenith, ...horizon, night];
    const to = Math.min(gate + 1, from + SKY_GATES);
    sky = sky.length ? mix(sky, colours, (to - gate) / (to - from)) : colours;
  }

  return {
    daylight: hazy(under(sky.slice(0, 3), sky.slice(3, 6), sky[6])),
    layers,
    ground: sceneryAt(lastGateBy(distance)).ground,
    pipe: (gate) => sceneryAt(gate).pipe(gate),
  };
}
