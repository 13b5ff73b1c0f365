import type { CachedCanvas } from '../canvas/cached-canvas.ts';
import { progress, TURN } from '../engine/math.ts';
import { outBack } from '../engine/more-easing.ts';
import { birdSprite, type Sheet } from './art.ts';
import { WING_UP, waitingPose } from './bird-pose.ts';
import { moodFrame } from './effects/moods.ts';

const [WIDTH, HEIGHT] = [26, 26];
export const POP_SECONDS = 0.9;
export const HATCHING_SECONDS: number = 2;
const RISE_SECONDS = 0.3;
const CRACKED_FRAMES = 3;

/** An egg that rocks and cracks, and the bird that pops out of it, `seconds` after it began. */
export function paintHatching(onto: CachedCanvas, sheet: Sheet, look: number, seconds: number): void {
  const time = Math.min(Math.max(0, seconds), HATCHING_SECONDS);
  const egg = birdSprite(sheet, look, 'egg');
  onto.paint(time, WIDTH, HEIGHT, (context) => {
    if (time < POP_SECONDS) {
      const share = time / POP_SECONDS;
      sheet.draw(
        context,
        egg,
        5 + 1.6 * share * Math.sin(share * 4 * TURN),
        7,
        Math.floor(share * CRACKED_FRAMES),
      );
      return;
    }
    const risen = progress(time - POP_SECONDS, 0, RISE_SECONDS);
    const wing = time < HATCHING_SECONDS ? waitingPose(time).wing : WING_UP;
    if (risen < 0.6) sheet.draw(context, 'bump', 0, 0, Number(risen > 0.2));
    sheet.draw(
      context,
      birdSprite(sheet, look, 'moods'),
      2,
      8 - 5 * outBack(risen),
      moodFrame('happy', wing),
    );
    sheet.draw(context, egg, 5, 7, CRACKED_FRAMES);
  });
}
