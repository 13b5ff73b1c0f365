/** All that puts a course together from a seed or a date, with the stretches that it is made of. */

import type { Edition } from '../migration/edition.ts';
import { edition1 } from '../migration/edition-1/index.ts';
import { edition2 } from '../migration/edition-2/index.ts';

export { dailyStage } from '../migration/daily-stage.ts';
export { daily20Stage } from '../retired-dailies/daily-20-stage.ts';
export { dailyMixStage } from '../retired-dailies/daily-mix-stage.ts';

/** From 1. Only ever append. */
export const editions: readonly Edition[] = [edition1, edition2];
