/** Where the flight home ends: in the player's own tree, a little way past the finish. */

import { inOutQuad } from '../../engine/easing.ts';
import { type Point, progress } from '../../engine/math.ts';
import { GLIDE_TICKS } from '../../game/flight/aftermath.ts';
import type { Flyer } from '../../game/flight/flyer.ts';
import type { Tree } from '../../game/missions/tree.ts';
import { FINISHED } from '../../game/rules/bird-state.ts';
import { GROUND_Y } from '../../game/rules/constants.ts';
import type { Course } from '../../game/rules/course.ts';
import { gateDistance } from '../../game/rules/gates.ts';
import { ART_PIXEL } from '../view.ts';
import { perchesOf } from './tree.ts';

/** In world pixels. The trunk stands this far past a usual landing, so that no bough meets the last pipe. */
export const FURTHER = 130;
const ABOVE_PERCH = 16;

export function trunkAt({ gates }: Course): number {
  return gateDistance(gates - 1) + GLIDE_TICKS / 2 + FURTHER;
}

/** How much of the way from the finish to its perch the leader has come. */
export function shareLanded({ run, ticksOver }: Flyer): number {
  return run.ending === FINISHED ? inOutQuad(progress(ticksOver, 0, GLIDE_TICKS)) : 0;
}

/** The middle of the bird so many places behind the leader. Its x is a distance along the course. */
export function perchAt(course: Course, tree: Tree, behind: number): Point {
  const perches = perchesOf(tree);
  const { x, y } = perches[behind % perches.length];
  return { x: trunkAt(course) + x * ART_PIXEL, y: GROUND_Y + y * ART_PIXEL - ABOVE_PERCH };
}
