/** Tells which presses were meant for the screen before. It knows only times and places, and no browser. */

import { hypotenuse } from '../../engine/exact.ts';
import type { Point } from '../../engine/math.ts';
import { FULL_SPEED } from '../save/limits.ts';

/** A player takes this long to notice a new screen. */
const NOTICE_MS = 800;
/** Level flight takes a flap every 0.6 s, so presses closer than this are still keeping time. */
const BEAT_MS = 700;
/** Past this, even someone who never stops pressing means it. */
const LONGEST_MS = 2000;
export const DOUBLE_PRESS_MS = 300;
/** Systems allow a double click this long. */
const DOUBLE_CLICK_MS = 500;
const SAME_SPOT = 24;
/** How far a flapping thumb strays from tap to tap. */
const THUMB_REACH = 60;
/** Enough for two taps of each of four players. */
const SPOTS_KEPT = 8;

export interface TimedPress {
  /** A key's code, a kind of pointer, or a gamepad. */
  source: string;
  time: number;
  /** `main` is a flap key, a tap on the field or the main button. `leave` is Escape or Back. */
  aim: 'main' | 'button' | 'nothing' | 'leave' | 'other';
  /** Where a finger or the mouse went down. */
  spot?: Point;
}

export interface ScreenAfterFlight {
  shownAt: number;
  /** Whether a late flap may act here, as a retry does after a crash. */
  takesRetry: boolean;
  /** In percent. A slower game has a slower beat. */
  speed: number;
}

/**
 * A flight can end while fingers are still flapping: at a pause, a finish line or the end of a round. What they
 * press next was meant for the flight, so it must work nothing that has appeared meanwhile.
 */
export class LateFlaps {
  /** When each source last flapped. */
  #flaps = new Map<string, number>();
  /** A player who pressed Pause knows that the flight has stopped. */
  #askedToStop = false;
  /** Where the latest flaps landed. Whoever taps on there did not ask to stop: another thumb brushed Pause. */
  #spots: Point[] = [];

  flapped(source: string, time: number, spot?: Point): void {
    if (spot) this.#spots = [...this.#spots, spot].slice(-SPOTS_KEPT);
    this.#flaps.set(source, time);
    this.#askedToStop = false;
  }

  /** The player pressed something other than a flap, in flight. */
  askedToStop(): void {
    this.#askedToStop = true;
  }

  ignores(
    { source, time, aim, spot }: TimedPress,
    { shownAt, takesRetry, speed }: ScreenAfterFlight,
  ): boolean {
    const flaps = this.#flaps;
    const isUnnoticed = flaps.size > 0 && time - shownAt < NOTICE_MS && !takesRetry;
    if (aim === 'leave' && isUnnoticed && !this.#askedToStop) return true;

    const lastFlap = flaps.get(source);
    const tapsOn = !!spot && this.#spots.some((each) => isSameSpot(each, spot, THUMB_REACH));
    const beat = this.#askedToStop && !tapsOn ? 0 : (BEAT_MS * FULL_SPEED) / speed;
    const keepsTime = lastFlap !== undefined && time - lastFlap < beat && time - shownAt < LONGEST_MS;
    const isLate = lastFlap !== undefined && aim !== 'leave' && aim !== 'other' && (keepsTime || isUnnoticed);
    const isRetry = takesRetry && aim === 'main';
    if (lastFlap !== undefined && (isLate || isRetry)) flaps.set(source, time);
    // Any other press that gets through was chosen, which shows that the flapping is over.
    else if (aim === 'button' || !(isUnnoticed || isRetry)) flaps.clear();
    return isLate && !isRetry;
  }
}

export function isSameSpot(first: Point, second: Point, within: number = SAME_SPOT): boolean {
  return hypotenuse(second.x - first.x, second.y - first.y) < within;
}

/** Whether a pointer's second press is the other half of a double tap or click. */
export function isDoubleTap(first: Point, second: Point, msBetween: number, isMouse: boolean): boolean {
  return msBetween < (isMouse ? DOUBLE_CLICK_MS : DOUBLE_PRESS_MS) && isSameSpot(first, second);
}
