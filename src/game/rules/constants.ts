import type { Polygon } from '../../engine/geometry.ts';

/**
 * Everything that decides a run, in world pixels and seconds, with y measured downward. Changing any
 * of it, or a mode's numbers, makes a new rules version.
 */
export const RULES_VERSION = 1;

export const TICKS_PER_SECOND = 120;
export const WORLD_WIDTH = 288;
export const WORLD_HEIGHT = 512;
export const GROUND_Y = 400;
export const CEILING_Y = 0;

export const GRAVITY = 1080;
export const FLAP_VELOCITY = -324;
export const FASTEST_FALL = 480;
export const SCROLL_SPEED = 120;

export const BIRD_X = 90;
export const BIRD_START_Y = 256;
export const BIRD_RADIUS = 10;
/** Passing a pipe this closely is a graze. */
export const GRAZE_DISTANCE = 4;

export const PIPE_HALF_WIDTH = 26;
export const PIPE_SPACING = 157;
export const GAP_HALF_HEIGHT = 48;
/** The range of a gap's middle, which puts the lower pipe's top at 180…359. */
export const HIGHEST_GAP = 132;
export const LOWEST_GAP = 311;
export const LIP_HEIGHT = 24;

/** The bird overlaps a pipe's column while their centres are this close. */
export const PIPE_REACH: number = PIPE_HALF_WIDTH + BIRD_RADIUS;
/** The distance flown at the first gate's middle: its pipe reaches the bird after 3.75 s. */
export const FIRST_GATE: number = 3.75 * SCROLL_SPEED + PIPE_REACH;

const SHAFT_HALF_WIDTH = 24;
const LIP_END = GAP_HALF_HEIGHT + LIP_HEIGHT;
const BEYOND_ANY_WINDOW = 10_000;

/** The lower pipe, measured from the middle of its gap. The upper pipe is its mirror image. */
export const PIPE_OUTLINE: Polygon = [
  { x: -PIPE_HALF_WIDTH, y: GAP_HALF_HEIGHT },
  { x: PIPE_HALF_WIDTH, y: GAP_HALF_HEIGHT },
  { x: PIPE_HALF_WIDTH, y: LIP_END },
  { x: SHAFT_HALF_WIDTH, y: LIP_END },
  { x: SHAFT_HALF_WIDTH, y: BEYOND_ANY_WINDOW },
  { x: -SHAFT_HALF_WIDTH, y: BEYOND_ANY_WINDOW },
  { x: -SHAFT_HALF_WIDTH, y: LIP_END },
  { x: -PIPE_HALF_WIDTH, y: LIP_END },
];
