/** The first screen: everything that this file imports is written into the page. `app/shell.ts` says what follows. */

import { start } from './app/start.ts';

// The newest call that the game cannot do without. An older browser keeps the page's notice instead.
if ('findLast' in Array.prototype) start();
