import { daily20, daily30, dailyMix } from '../retired-dailies/modes.ts';
import { classic } from './classic.ts';
import { daily } from './daily.ts';
import { journey } from './journey.ts';
import { migration } from './migration.ts';
import type { Mode } from './mode.ts';
import { rush } from './rush.ts';

/** Links, saves and the solver all read this list. */
export const MODES: readonly Mode[] = [classic, daily30, rush, journey, daily20, migration, dailyMix, daily];

export function modeById(id: string): Mode | undefined {
  return MODES.find((mode) => mode.id === id);
}
