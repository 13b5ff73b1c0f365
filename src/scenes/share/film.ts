/** A clip's frames, one after another. */

import type { CachedCanvas, Context } from '../../canvas/cached-canvas.ts';
import { isolated } from '../../canvas/compositing.ts';
import { outCubic } from '../../engine/easing.ts';
import { clamp, lerp, progress } from '../../engine/math.ts';
import { outBack } from '../../engine/more-easing.ts';
import { type Cut, closenessAt, FRAMES_PER_SECOND, paceAt } from '../../game/clip/cut.ts';
import type { Highlight } from '../../game/clip/highlight.ts';
import { WORLD_HEIGHT, WORLD_WIDTH } from '../../game/rules/constants.ts';
import type { Soundtrack } from '../../platform/soundtrack.ts';
import { VIDEO } from '../../platform/video-encoding.ts';
import { birdSprite, INK } from '../../render/art.ts';
import { waitingPose } from '../../render/bird-pose.ts';
import type { Heading } from '../../ui/heading.ts';
import { captionOf, subtitleOf } from '../../ui/phrases/highlight.ts';
import type { Services } from '../services.ts';
import { GOLD, letter } from './lettering.ts';
import { focusOf, type Shoot } from './shoot.ts';
import { Studio } from './studio.ts';

export interface Script extends Shoot {
  cut: Cut;
  dare: Heading;
  address: string;
}

const SCALE = VIDEO.width / WORLD_WIDTH;
const VIEW = { left: 0, top: 0, width: WORLD_WIDTH, height: WORLD_HEIGHT, scale: SCALE, ratio: 1 };
/** How far the camera closes in. A giant needs the room. */
const ZOOMS: Record<Highlight['kind'], number> = {
  knockout: 1.25,
  overtake: 1.5,
  blow: 1.25,
  form: 1.5,
  graze: 2,
  crash: 2,
  finish: 1.5,
};
/** The rest are in world pixels, and seconds. */
const LINE = { x: WORLD_WIDTH / 2, width: WORLD_WIDTH - 28 };
/** It stands in whichever half the moment is not. */
const CAPTION = { high: 120, low: 464, size: 50, seconds: 1.8 };
const POP_SECONDS = 0.25;
const DARE = { dimming: 0.72, seconds: 0.35, bird: 4 };

/** It brings a place in the enlarged world as near to the middle as shows no edge. */
function shiftOf(place: number, length: number, zoom: number): number {
  return clamp(length / 2 - place * zoom, length * (1 - zoom), 0);
}

function paintCaption(context: Context, text: string, y: number, age: number): void {
  const size = CAPTION.size * outBack(progress(age, 0, POP_SECONDS));
  context.globalAlpha = progress(age, CAPTION.seconds, CAPTION.seconds - POP_SECONDS);
  if (age > 0) letter(context, text, { ...LINE, y, size, colour: GOLD });
}

function paintDare(context: Context, { words, world }: Services, script: Script, age: number): void {
  const { dare, address, race } = script;
  const shown = outCubic(progress(age, 0, DARE.seconds));
  Object.assign(context, { globalAlpha: DARE.dimming * shown, fillStyle: INK });
  context.fillRect(0, 0, WORLD_WIDTH, WORLD_HEIGHT);
  context.globalAlpha = shown;
  letter(context, subtitleOf(words, race.course) ?? '', { ...LINE, y: 96, size: 20 });
  letter(context, dare.before ?? '', { ...LINE, y: 256, size: 30 });
  letter(context, dare.big, { ...LINE, y: 306, size: 50, colour: GOLD });
  letter(context, words.title, { ...LINE, y: 444, size: 30 });
  letter(context, address, { ...LINE, y: 472, size: 20, colour: GOLD });
  const { wing, bob } = waitingPose(age);
  context.transform(DARE.bird, 0, 0, DARE.bird, LINE.x, 166 + bob);
  world.sheet.drawCentred(context, birdSprite(world.sheet, race.star.look), 0, 0, wing);
}

/** Paints each frame on `onto` and notes its sounds. It yields the share of the clip that is done. */
export function* filming(
  services: Services,
  script: Script,
  onto: CachedCanvas,
  sound: Soundtrack,
): Generator<number> {
  const { race, highlight, cut } = script;
  race.seek(cut.firstTick);
  const studio = new Studio(services, race, VIEW, sound);
  const focus = focusOf(highlight);
  const caption = captionOf(services.words, highlight);
  const closest = services.world.reducedMotion ? 1 : ZOOMS[highlight.kind];
  const frames = Math.ceil(cut.seconds * FRAMES_PER_SECOND);
  let sinceHighlight = 0;
  for (let frame = 0; frame < frames; frame++) {
    const now = frame / FRAMES_PER_SECOND;
    sound.now = now;
    studio.clock.scale = paceAt(cut, now);
    studio.advance(frame && 1 / FRAMES_PER_SECOND, now < cut.slowsAt);
    sound.music(race, studio.clock.rate);
    if (race.tick >= highlight.run.tick) sinceHighlight += 1 / FRAMES_PER_SECOND;
    onto.paint(frame, VIDEO.width, VIDEO.height, (context) => {
      isolated(context, () => {
        const zoom = lerp(1, closest, closenessAt(cut, now));
        const [x, y] = [shiftOf(focus.x, WORLD_WIDTH, zoom), shiftOf(focus.y, WORLD_HEIGHT, zoom)];
        context.transform(zoom, 0, 0, zoom, x * SCALE, y * SCALE);
        studio.paint(context);
      });
      context.scale(SCALE, SCALE);
      paintCaption(
        context,
        caption,
        focus.y > WORLD_HEIGHT / 2 - 30 ? CAPTION.high : CAPTION.low,
        sinceHighlight,
      );
      if (now >= cut.dareAt) paintDare(context, services, script, now - cut.dareAt);
    });
    yield (frame + 1) / frames;
  }
}
