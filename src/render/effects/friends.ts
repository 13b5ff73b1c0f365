/** What tells a friend's bird from the player's own, and from a wind-up. */

import type { Context } from '../../canvas/cached-canvas.ts';
import { composited, fillAll } from '../../canvas/compositing.ts';
import type { Racer } from '../../game/flight/race.ts';

/** None is the yellow of the first bird, the green of a pipe or the blue of the sky. */
const COLOURS = ['#ff6f9c', '#c08cff', '#ff8a4a', '#3ff0d0', '#f58cf0', '#ff6a66'];

/** A friend keeps one colour on every course. */
/** The name to show beside a bird. It is empty for one that needs none. */
export type NameOf = (racer: Racer) => string;

export function colourOf(tag: number): string {
  return COLOURS[tag % COLOURS.length];
}

/** Draws in shades of one colour, keeping dark outlines dark. */
export function dyed(context: Context, tag: number, draw: () => void): void {
  draw();
  fillAll(context, 'saturation', '#fff');
  fillAll(context, 'multiply', colourOf(tag));
  composited(context, 'destination-in', draw);
}

/** A friend is dyed, and the player's own ghost is a pale shape. */
export function paintRacer(context: Context, { role, friend }: Racer, draw: () => void): void {
  if (friend) dyed(context, friend.tag, draw);
  else if (role !== 'ghost') draw();
  else {
    context.globalAlpha = 0.5;
    draw();
    fillAll(context, 'source-atop', '#dfefff');
  }
}
