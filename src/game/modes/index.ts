import { classic } from './classic.ts';
import { daily } from './daily.ts';
import type { Mode } from './mode.ts';
import { rush } from './rush.ts';

/** The menu, records, links and solver all read this list. */
export const MODES: readonly Mode[] = [classic, daily, rush];

export function modeById(id: string): Mode | undefined {
  return MODES.find((mode) => mode.id === id);
}
