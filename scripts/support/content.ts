/** A tool or a test imports this, and can then make any course. */

import { loadAllContent } from '../../src/game/content/index.ts';

await loadAllContent();
