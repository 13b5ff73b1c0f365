import { FIRST_GATE, PIPE_SPACING } from '../rules/constants.ts';
import type { Section, Terrain } from './layout.ts';
import { landPast } from './pieces/border.ts';
import { piecesOf } from './pieces/index.ts';
import type { Land, Stage } from './stage.ts';

/** The last gate whose middle has been reached. Before the first, it counts back from −1. */
export function lastGateBy(distance: number): number {
  return Math.floor((distance - FIRST_GATE) / PIPE_SPACING);
}

/** The land from a gate on: that of the last border by then, or else the stage's own. */
export function landAt({ land, pieces }: Pick<Stage, 'land' | 'pieces'>, gate: number): Land {
  const crossed = piecesOf(pieces, 'border').filter((border) => border.gate <= gate);
  return crossed.length ? landPast(crossed.reduce((a, b) => (b.gate > a.gate ? b : a))) : land;
}

export function landAlong(terrain: Terrain, distance: number): Land {
  const { land, layout, shift } = terrain.sectionAt(distance);
  return landAt({ land, pieces: layout.pieces }, lastGateBy(distance) - shift);
}

/** The course's tick that is the layout's tick 0. */
export function startOf({ shift }: Section): number {
  return shift * PIPE_SPACING;
}

/** Every section from one tick to another. A stage's one section reaches to any tick. */
export function sectionsOver(terrain: Terrain, from: number, to: number): Section[] {
  const sections = [terrain.sectionAt(from)];
  for (const last = terrain.sectionAt(to); sections.at(-1) !== last; ) {
    const section = sections[sections.length - 1];
    sections.push(terrain.sectionAt(startOf(section) + section.layout.finish + 1));
  }
  return sections;
}
