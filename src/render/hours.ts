/** The town's day, which turns as the score rises. Until this has loaded, it is noon. */

import type { Painter } from '../canvas/cached-canvas.ts';
import { clamp, progress, wrap } from '../engine/math.ts';
import { randomAt } from '../engine/random.ts';
import { css, type Daylight, mix, NOON } from './daylight.ts';
import type { World } from './world.ts';

/** Hours are counted in gates. */
export const DAY_LENGTH = 48;

/** Zenith, horizon, far light, near light, night. */
const DAY = [...NOON.zenith, ...NOON.horizon, 255, 255, 255, 255, 255, 255, 0];
const DUSK = [88, 78, 170, 255, 176, 130, 244, 168, 170, 255, 232, 208, 0.2];
const NIGHT = [16, 16, 56, 58, 58, 128, 78, 84, 150, 214, 204, 240, 1];
/** Blue and gold mix to grey, so the way to the golden hour is through pink. */
const ROSY = [96, 150, 252, 250, 216, 244, 255, 240, 246, 255, 252, 248, 0];
const GOLDEN = [150, 124, 240, 255, 196, 120, 255, 216, 176, 255, 244, 224, 0];

const HOURS: [hour: number, colours: number[]][] = [
  [0, DAY],
  [6, DAY],
  [8, ROSY],
  [10, GOLDEN],
  [14, DUSK],
  [21, NIGHT],
  [33, NIGHT],
  [38, DUSK],
  [41, GOLDEN],
  [43, ROSY],
  [45, DAY],
  [DAY_LENGTH, DAY],
];
/** Light changes in steps too small to notice, because each step repaints every layer. */
const STEPS_PER_HOUR = 3;
const PIXELS_PER_STAR = 420;
const STARS_COME_OUT = 0.2;

export function stars(night: number): Painter {
  return (context) => {
    const { width, height } = context.canvas;
    context.fillStyle = '#fff3d1';
    for (let i = 0; night > STARS_COME_OUT && i < (width * height) / PIXELS_PER_STAR; i++) {
      const x = Math.floor(randomAt(1, i) * width);
      const y = Math.floor(randomAt(2, i) * height);
      context.globalAlpha = night * (1 - y / height);
      context.fillRect(x, y, 1, 1);
      if (i % 9) continue;
      context.fillRect(x - 1, y, 3, 1);
      context.fillRect(x, y - 1, 1, 3);
    }
  };
}

export function daylightAt(hour: number): Daylight {
  const stepped = wrap(Math.round(hour * STEPS_PER_HOUR) / STEPS_PER_HOUR, DAY_LENGTH);
  const next = HOURS.findIndex(([start]) => start > stepped);
  const [start, from] = HOURS[next - 1];
  const [end, to] = HOURS[next];
  if (from === DAY && to === DAY) return NOON;
  const values = mix(from, to, progress(stepped, start, end));
  const [zenith, horizon, far, near] = [0, 3, 6, 9].map((i) => values.slice(i, i + 3));
  const night = values[12];
  const soil = css(mix(near, far, 0.8 * night));
  return {
    key: values.join(),
    zenith,
    horizon,
    far: css(far),
    near: css(near),
    soil,
    night,
    paintStars: stars(night),
  };
}

/** Eases the world toward the hour that the score has reached, by the shorter way round. Returns whether it is still turning. */
export function turnDay(world: World, seconds: number): boolean {
  const score = world.scenery ? 0 : (world.race?.star.flyer.run.score ?? 0);
  const behind = wrap(score - world.hour + DAY_LENGTH / 2, DAY_LENGTH) - DAY_LENGTH / 2;
  if (Math.abs(behind) < 1e-6) return false;
  const most = (1 + Math.max(0, Math.abs(behind) - 1) * 4) * seconds;
  world.hour += clamp(behind, -most, most);
  world.daylight = daylightAt(world.hour);
  return true;
}
