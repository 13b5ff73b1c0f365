import { classic } from './classic.ts';
import { daily } from './daily.ts';
import { daily20 } from './daily-20.ts';
import { daily30 } from './daily-30.ts';
import { journey } from './journey.ts';
import { migration } from './migration.ts';
import type { Mode } from './mode.ts';
import { rush } from './rush.ts';

/** Links, saves and the solver all read this list. */
export const MODES: readonly Mode[] = [classic, daily30, rush, journey, daily20, migration, daily];

export function modeById(id: string): Mode | undefined {
  return MODES.find((mode) => mode.id === id);
}
