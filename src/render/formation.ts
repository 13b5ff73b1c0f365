/** The V that a flock flies in. */

/** Each place is so many steps back from the point of its V, on one side, and in the outer V or one within it. */
export interface Place {
  rank: number;
  side: -1 | 1;
  inner: number;
}

/** Birds take the two arms by turns. Once those are `ranks` long, another V begins inside, two ranks shorter. */
export function placeInV(index: number, ranks: number): Place {
  let [rest, inner] = [index, 0];
  const birdsIn = (v: number): number => 2 * Math.max(1, ranks - 2 * v);
  while (rest >= birdsIn(inner)) rest -= birdsIn(inner++);
  return { rank: rest >> 1, side: rest % 2 ? 1 : -1, inner };
}
