import type MessageFormat from '@messageformat/core';
import { mapValues } from '../../src/game/save/save.ts';
import type { Messages } from '../../src/ui/words/messages.ts';
import type { Words } from '../../src/ui/words/words.ts';
import { createWords } from '../../src/ui/words/words.ts';
import type { Catalogue } from './catalogue.ts';
import { argumentsOf, formatFor, readCatalogue } from './catalogue.ts';

function compiled(format: MessageFormat, node: Catalogue | string): unknown {
  if (typeof node !== 'string') return mapValues(node, (child) => compiled(format, child));
  const message = format.compile(node);
  return Object.keys(argumentsOf(node)).length ? message : message();
}

/** A language's words under Node, for the scripts and tests that run outside Vite. */
export function wordsIn(tag: string, preferred: readonly string[] = [tag]): Words {
  return createWords(compiled(formatFor(tag), readCatalogue(tag)) as Messages, tag, preferred);
}
