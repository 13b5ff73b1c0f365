import { daily20 } from './daily20.ts';
import { journey } from './journey.ts';
import type { Mode } from './mode.ts';
import { PLAIN_MODES } from './plain.ts';

/** The modes whose courses are stages, where a crash goes back to the last gate passed. */
export const STAGE_MODES: readonly Mode[] = [journey, daily20];
/** Links, saves and the solver all read this list. */
export const ALL_MODES: readonly Mode[] = [...PLAIN_MODES, ...STAGE_MODES];

export function modeById(id: string): Mode | undefined {
  return ALL_MODES.find((mode) => mode.id === id);
}
