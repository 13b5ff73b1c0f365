import { classic } from './classic.ts';
import { daily } from './daily.ts';
import type { Mode } from './mode.ts';
import { rush } from './rush.ts';

/** The modes in which a crash ends the run. A link to one opens without the stages' rules. */
export const PLAIN_MODES: readonly Mode[] = [classic, daily, rush];
