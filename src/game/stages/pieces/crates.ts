import type { Point } from '../../../engine/math.ts';
import { SMASHED_CRATE } from '../../rules/bird-state.ts';
import { BIRD_RADIUS } from '../../rules/constants.ts';
import { type AtGate, around, type Kind, worldX, X_RANGE, Y_RANGE } from './kind.ts';

/** A wall of harmless crates. Each bird smashes those that it touches, as it takes a seed. */
export interface Crates extends AtGate<'crates'> {
  /** The middle of the wall. */
  x: number;
  y: number;
  rows: number;
  columns: number;
}

/** Its middle, and a number that no other crate on the course has. */
export interface Crate extends Point {
  id: number;
}

export const CRATE_SIZE = 24;
const MOST_ROWS = 16;
const MOST_COLUMNS = 4;
/** A little more than a touch, so that the hole is wider than the bird. */
const REACH = CRATE_SIZE / 2 + BIRD_RADIUS + 4;

/** From the middle of a line of `count` crates to one of them. */
function offset(place: number, count: number): number {
  return (place - (count - 1) / 2) * CRATE_SIZE;
}

function idOf(wall: number, column: number, row: number): number {
  return (wall * MOST_COLUMNS + column) * MOST_ROWS + row;
}

/** `index` is the wall's place among the course's pieces. */
export function cratesOf(piece: Crates, index: number): Crate[] {
  const { y, rows, columns } = piece;
  return Array.from({ length: rows * columns }, (_, crate) => {
    const [column, row] = [Math.floor(crate / rows), crate % rows];
    return {
      id: idOf(index, column, row),
      x: worldX(piece) + offset(column, columns),
      y: y + offset(row, rows),
    };
  });
}

export const crates: Kind<Crates> = {
  fields: { x: X_RANGE, y: Y_RANGE, rows: [1, MOST_ROWS], columns: [1, MOST_COLUMNS] },
  reach: (piece) => around(worldX(piece), REACH - offset(0, piece.columns)),
  touch(piece, bird, index) {
    const { y, rows, columns } = piece;
    const before = bird.crates;
    // The solver comes here on many ticks, so this makes no list of the wall's crates.
    for (let column = 0; column < columns; column++) {
      if (Math.abs(worldX(piece) + offset(column, columns) - bird.distance) > REACH) continue;
      for (let row = 0; row < rows; row++) {
        const id = idOf(index, column, row);
        if (Math.abs(y + offset(row, rows) - bird.y) <= REACH && !bird.crates.includes(id))
          bird.crates = [...bird.crates, id];
      }
    }
    return bird.crates === before ? 0 : SMASHED_CRATE;
  },
};
