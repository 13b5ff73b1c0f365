/** What attacks are built from: their timing, their warnings, and ways to put what is thrown. */

import { outQuad } from '../../../../engine/easing.ts';
import type { Keyframes } from '../../../../engine/keyframes.ts';
import { lerp, type Point, progress } from '../../../../engine/math.ts';
import { GROUND_Y } from '../../../rules/constants.ts';
import { type Danger, GATE_TICKS } from '../giant.ts';

/** Something is marked this long before it strikes, and a little after. */
const WARNING_TICKS = 150;
const LINGERS = 6;
/** No bird could fly in less room than this, so a mark takes it in. */
const SLIVER = 50;
/** Behind the left edge of any likely window. */
export const GONE_X = -320;

/** The age that is halfway through a gate, where a drill strikes. */
export function midway(gate: number): number {
  return gate * GATE_TICKS + (GATE_TICKS >> 1);
}

/** The age at which a fight strikes in a gate. It is late, so that a bird that restarts there has time. */
export function late(gate: number): number {
  return gate * GATE_TICKS + 112;
}

/** Marks some heights for a strike at an age, which may last so many ticks. */
export function danger(at: number, top: number, bottom: number, lasts = 0): Danger {
  return {
    from: at - WARNING_TICKS,
    until: at + lasts + LINGERS,
    top: top < SLIVER ? 0 : top,
    bottom: bottom > GROUND_Y - SLIVER ? GROUND_Y : bottom,
  };
}

/** Marks every height but an opening round `y`. */
export function allBut(at: number, y: number, opening: number, lasts = 0): Danger[] {
  return [danger(at, 0, y - opening / 2, lasts), danger(at, y + opening / 2, GROUND_Y, lasts)].filter(
    ({ top, bottom }) => bottom - top > 20,
  );
}

/** A way that rests at each gate for a restart's sake, and then moves to the next of `heights`. The first is at gate 2. */
export function stepped(heights: number[]): Keyframes {
  return heights.flatMap(
    (y, step): Keyframes => [
      [(step + 2) * GATE_TICKS, y],
      [(step + 2) * GATE_TICKS + 55, y],
    ],
  );
}

/** The marks for such a way. Each after the first shows only as the way begins to move there. */
export function steppedDangers(heights: number[], opening: number): Danger[] {
  return heights.flatMap((y, step) =>
    allBut((step + 2) * GATE_TICKS - 20, y, opening).map((mark) => ({
      ...mark,
      from: step ? mark.until - 95 : -30,
    })),
  );
}

/** From `first` towards `last`, and as far as the first value at or past it. */
export function spaced(first: number, last: number, apart: number): number[] {
  const count = Math.max(0, Math.ceil((last - first) / apart) + 1);
  // Attacks ask for this on every tick, and `Array.from` is several times slower.
  return Array(count)
    .fill(first)
    .map((_, index) => first + index * apart);
}

/** The heights of circles that wall off everything but an opening round `y`. */
export function wallRound(y: number, opening: number, radius: number, apart: number): number[] {
  const reach = opening / 2 + radius;
  return [...spaced(y - reach, radius, -apart), ...spaced(y + reach, GROUND_Y - 2 * radius, apart)];
}

/**
 * Something that stands still in the world flies to its place from `source`, as that place comes into a phone's view.
 * It is nowhere before that, or once it is far behind.
 */
export function tossed(source: Point, place: Point): Point | undefined {
  const share = outQuad(progress(place.x, 215, 165));
  if (!share || place.x < GONE_X) return undefined;
  return { x: lerp(source.x, place.x, share), y: lerp(source.y, place.y, share) };
}
