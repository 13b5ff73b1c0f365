/** One moment of a flight in the game's own picture, with the line that led there. */

import type { Context } from '../../canvas/cached-canvas.ts';
import { isolated } from '../../canvas/compositing.ts';
import { Display, Layer } from '../../canvas/display.ts';
import { flatten } from '../../canvas/flatten.ts';
import { clamp } from '../../engine/math.ts';
import { ghostOf } from '../../game/flight/flight.ts';
import type { Flyer } from '../../game/flight/flyer.ts';
import { Race } from '../../game/flight/race.ts';
import { CRASHED } from '../../game/rules/bird-state.ts';
import { BIRD_X, GROUND_Y, WORLD_HEIGHT } from '../../game/rules/constants.ts';
import type { Course } from '../../game/rules/course.ts';
import { contactPoint } from '../../game/rules/course-queries.ts';
import { gateDistance } from '../../game/rules/gates.ts';
import type { Run } from '../../game/rules/run.ts';
import type { FlockBird } from '../../game/save/save.ts';
import { DEPTH, type Sheet } from '../../render/art.ts';
import { BIRD_STYLE } from '../../render/effects/acting.ts';
import { paintAround, toArt } from '../../render/effects/effect.ts';
import { FinishLine } from '../../render/effects/finish-line.ts';
import { DOT, stamp, trace } from '../../render/flight-line.ts';
import { daylightAt } from '../../render/hours.ts';
import { createLands } from '../../render/lands/lands.ts';
import { artOfCourse } from '../../render/lands/scenery-art.ts';
import { ART_PIXEL } from '../../render/view.ts';
import { World } from '../../render/world.ts';

/** In world pixels. */
const SOIL_SHOWN = 24;
const AHEAD_SHOWN = 76;
/** By then a crashed bird has its shape back, or the tape has snapped. */
const TICKS_AFTER_END = 18;
/** From there, the next gate is in the picture. */
const PAST_GATE = 100;

/** The end, unless the flight finished a stage with a form: it looks its best halfway through that. */
function momentOf({ course, tick, ending }: Run): number {
  const [form] = ending === CRASHED ? [] : (course.stage?.formStretches ?? []);
  const halfway = form ? gateDistance(form.gate + (form.gates >> 1)) + PAST_GATE : Infinity;
  return Math.min(halfway, tick + TICKS_AFTER_END);
}

function drawLine({ display, sheet, camera }: World, flyer: Flyer): void {
  const { run } = flyer;
  // A line cannot be drawn across a restart.
  const from = flyer.runAt(clamp(flyer.takeOff, run.tick - display.view.width, run.tick));
  const [contact, ...dots] = [
    contactPoint(run),
    ...trace(from, flyer.flaps, from.tick, run.ending ? Infinity : run.distance),
  ].map(({ x, y }) => ({ x: BIRD_X + x - camera, y }));
  paintAround(new Layer(display, DEPTH.debris, ART_PIXEL), [contact, ...dots], (context) => {
    for (const dot of dots) stamp(context, dot, '#fff', DOT);
    if (run.ending === CRASHED) sheet.drawCentred(context, 'bump', toArt(contact.x), toArt(contact.y), 1);
  });
}

/** Fills the context's canvas, at `zoom` of its pixels to one of art. */
export function paintStill(
  context: Context,
  zoom: number,
  sheet: Sheet,
  course: Course,
  bird: FlockBird,
): void {
  const flyer = ghostOf(course, bird);
  const race = new Race(course, [{ flyer, look: bird.look, role: 'replay' }]);
  race.seek(momentOf(flyer.runAt(Infinity)));
  race.start(0);
  const { y, score } = flyer.run;

  const display = new Display(document.createElement('div'));
  const scale = zoom / ART_PIXEL;
  const [width, height] = [context.canvas.width / scale, context.canvas.height / scale];
  display.view = { left: BIRD_X + AHEAD_SHOWN - width, top: 0, width, height: WORLD_HEIGHT, scale, ratio: 1 };

  const world = new World(display, sheet);
  const lands = artOfCourse(course).length ? createLands(world) : undefined;
  world.daylight = daylightAt(score);
  world.show(race);
  // The land is chosen by where the camera last was.
  world.camera = flyer.run.distance;
  world.draw(0, 0, lands?.sceneryOf(course), BIRD_STYLE);
  lands?.draw(0, 1);
  new FinishLine(world).draw();
  drawLine(world, flyer);
  isolated(context, () => {
    context.translate(0, -zoom * toArt(clamp(y - 0.55 * height, 0, GROUND_Y + SOIL_SHOWN - height)));
    flatten(display, context);
  });
}
