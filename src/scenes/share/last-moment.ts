/** A still of the end of a flight, with the line that led there. */

import { CachedCanvas, type Context } from '../../canvas/cached-canvas.ts';
import { isolated, tinted } from '../../canvas/compositing.ts';
import { clamp, lerp } from '../../engine/math.ts';
import type { Flyer } from '../../game/flight/flyer.ts';
import { StageFlyer } from '../../game/flight/stage-flyer.ts';
import { CRASHED } from '../../game/rules/bird-state.ts';
import { GROUND_Y } from '../../game/rules/constants.ts';
import { gapY, pipesAt } from '../../game/rules/course.ts';
import { contactPoint } from '../../game/rules/course-queries.ts';
import { gateDistance, nearestGate } from '../../game/rules/gates.ts';
import { birdSprite, type Sheet, type SpriteName } from '../../render/art.ts';
import { WING_UP } from '../../render/bird-pose.ts';
import { toArt } from '../../render/effects/effect.ts';
import { moodFrame } from '../../render/effects/moods.ts';
import { DOT, stamp, trace } from '../../render/flight-line.ts';
import { daylightAt } from '../../render/hours.ts';
import { SCENERY, sceneryOf } from '../../render/lands/scenery.ts';
import { drawnPipes, lipOffset, paintPipes } from '../../render/pipes.ts';
import { paintSky } from '../../render/sky.ts';
import { ART_PIXEL } from '../../render/view.ts';

/** In art pixels. */
const SOIL_SHOWN = 12;
const AHEAD_SHOWN = 38;

export function paintLastMoment(context: Context, sheet: Sheet, flyer: Flyer, look: number): void {
  const { width, height } = context.canvas;
  const run = flyer.runAt(Infinity);
  const { course } = run;
  const { daylight, layers, ground, pipe } = sceneryOf(course, run.distance) ?? {
    ...SCENERY.town,
    daylight: daylightAt(run.score),
  };
  const lowest = toArt(GROUND_Y) + SOIL_SHOWN - height;
  const left = toArt(run.distance) + AHEAD_SHOWN - width;
  const top = clamp(toArt(run.y) - Math.round(height * 0.55), -10, lowest);
  const inLight = (light: string, draw: (layer: Context) => void): void => {
    const layer = new CachedCanvas().paint(0, width, height, (onto) => tinted(onto, light, () => draw(onto)));
    context.drawImage(layer.canvas, 0, 0);
  };
  const tile = (layer: Context, sprite: SpriteName, y: number): void => {
    for (let x = 0; x < width; x += sheet.size(sprite).width) sheet.draw(layer, sprite, x, y);
  };

  paintSky(context, daylight);
  inLight(daylight.far, (layer) => {
    // Far things sink less as the view rises, so even a high crash has a skyline.
    for (const [sprite, bottom, pace] of layers)
      tile(layer, sprite, toArt(bottom) + 4 - sheet.size(sprite).height - lerp(lowest, top, pace));
  });
  inLight(daylight.near, (layer) => {
    const last = Math.min(nearestGate(run.distance) + 1, course.gates - 1);
    for (let gate = nearestGate(left * ART_PIXEL); gate <= last; gate++)
      isolated(layer, () => {
        const pipes = drawnPipes(pipesAt(course, gate));
        layer.translate(
          toArt(gateDistance(gate)) - left,
          toArt(gapY(course, gate, run.distance)) - top + lipOffset(pipes),
        );
        paintPipes(layer, sheet, pipes, pipe);
      });
  });
  inLight(daylight.soil, (layer) => tile(layer, ground, toArt(GROUND_Y) - top));

  context.translate(-left, -top);
  // A line cannot be drawn across a restart.
  const from = flyer.runAt(
    Math.max(run.tick - width * ART_PIXEL, flyer instanceof StageFlyer ? flyer.takeOff : 0),
  );
  for (const point of trace(from, flyer.flaps, from.tick, Infinity)) stamp(context, point, '#fff', DOT);
  const contact = contactPoint(run);
  if (run.ending === CRASHED) sheet.drawCentred(context, 'bump', toArt(contact.x), toArt(contact.y), 1);
  const frame = moodFrame(run.ending === CRASHED ? 'panic' : 'happy', WING_UP);
  sheet.drawCentred(context, birdSprite(sheet, look, 'moods'), toArt(run.distance), toArt(run.y), frame);
}
