import { PIPE_SPACING } from '../rules/constants.ts';
import type { Section, Terrain } from './layout.ts';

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
