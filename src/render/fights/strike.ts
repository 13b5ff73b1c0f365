/** The flock's dive at a giant. It follows from the tick and the weak spots taken, so a replay can be scrubbed through it. */

import { inOutQuad, inQuad, outQuad } from '../../engine/easing.ts';
import { clamp, lerp, type Point, progress, TURN } from '../../engine/math.ts';
import { BIRD_X, GROUND_Y } from '../../game/rules/constants.ts';
import type { Run } from '../../game/rules/run.ts';
import { fightOf } from '../../game/stages/giants/fights.ts';
import { showOf } from '../../game/stages/giants/show.ts';
import { STRIKE_TICKS } from '../../game/stages/pieces/seed.ts';
import { startOf } from '../../game/stages/sections.ts';

export interface Strike {
  /** Ticks since the blow landed. They are negative before it. */
  age: number;
  /** On the screen. */
  target: Point;
}

export interface Diver extends Point {
  tilt: number;
  /** How much its speed stretches it. */
  stretch: number;
  /** How far it is from its place in the file, 0…1. */
  daring: number;
}

/** Chicks make up any flock that is smaller. */
export const FEWEST_DIVERS = 4;
const DIVE_TICKS = 20;
const LONGEST = 1.6;
const RETURN_TICKS = 84;
/** The birds of a wave dive side by side, this far apart. Each wave is a little later than the last. */
const WAVE = { birds: 4, apart: 30, ticks: 5 };
const LAST_WAVE = 5;
/** From the target to where the dive begins, and to where a bird is as it hits. */
const PEAK: Point = { x: -110, y: -210 };
const CONTACT = 34;
/** Where the narrowest window still shows a blow. */
const IN_VIEW = { furthest: 165, highest: 70, lowest: GROUND_Y - 20 };

/** The strike that is under way at a tick, which may be fractional. */
export function strikeAt(run: Run, tick: number): Strike | undefined {
  const standing = fightOf(run, Math.round(tick));
  if (!standing) return undefined;
  const { fight, section, blows } = standing;
  // The picture is up to a tick behind the run, and the hit-stop must freeze on the blow itself.
  const now = tick + 1 - startOf(section);
  const blow = blows.findLast((each) => now >= each - STRIKE_TICKS);
  if (blow === undefined || now > blow + RETURN_TICKS + LAST_WAVE * WAVE.ticks) return undefined;
  const face = showOf(fight, section.layout).faceAt(blow) ?? { x: Infinity, y: Infinity };
  return {
    age: now - blow,
    target: {
      x: BIRD_X + Math.min(face.x, IN_VIEW.furthest),
      y: clamp(face.y, IN_VIEW.highest, IN_VIEW.lowest),
    },
  };
}

function between(from: Point, to: Point, across: number, down: number = across): Point {
  return { x: lerp(from.x, to.x, across), y: lerp(from.y, to.y, down) };
}

/** A bird climbs from `home`, dives, and tumbles back. It stays below `ceiling`. */
export function diverOf({ age: since, target }: Strike, index: number, home: Point, ceiling: number): Diver {
  const age = since - Math.min(LAST_WAVE, Math.floor(index / WAVE.birds)) * WAVE.ticks;
  const aside = ((index % WAVE.birds) - (WAVE.birds - 1) / 2) * WAVE.apart;
  const top = { x: target.x + PEAK.x, y: Math.max(ceiling + 2 * WAVE.apart, target.y + PEAK.y) };
  const heading = Math.atan2(target.y - top.y, target.x - top.x);
  const [across, down] = [Math.cos(heading), Math.sin(heading)];
  // They dive in a wedge.
  const peak = {
    x: top.x + aside * down - Math.abs(aside) * across,
    y: top.y - aside * across - Math.abs(aside) * down,
  };
  const back = CONTACT + 0.4 * Math.abs(aside);
  const contact = { x: target.x - back * across + aside * down, y: target.y - back * down - aside * across };
  const diving = (360 * heading) / TURN;
  if (age < -DIVE_TICKS) {
    const share = progress(age, -STRIKE_TICKS, -DIVE_TICKS);
    const tilt = lerp(-50 * Math.min(1, 4 * share), diving, inQuad(inQuad(share)));
    return { ...between(home, peak, outQuad(share)), tilt, stretch: 1, daring: outQuad(share) };
  }
  if (age < 0) {
    const share = inQuad(1 + age / DIVE_TICKS);
    return { ...between(peak, contact, share), tilt: diving, stretch: lerp(1, LONGEST, share), daring: 1 };
  }
  const share = progress(age, 0, RETURN_TICKS);
  const { x, y } = between(contact, home, outQuad(share), inOutQuad(share));
  const bounce = (70 + aside) * Math.sin(Math.PI * outQuad(share));
  return {
    x,
    y: y - bounce,
    tilt: lerp(diving, -360, outQuad(share)),
    stretch: 1,
    daring: 1 - inQuad(share),
  };
}
