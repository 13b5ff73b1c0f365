/** Writes the types of the English messages' arguments. With `--check`, it only fails if they are out of date. */

import { readFileSync, writeFileSync } from 'node:fs';
import type { ArgumentKind } from './catalogue.ts';
import { argumentsOf, messagesIn, readCatalogue } from './catalogue.ts';

const FILE = 'src/ui/words/arguments.ts';
const TYPES: Record<ArgumentKind, string> = { text: 'string | number', number: 'number', select: 'string' };

const lines = messagesIn(readCatalogue('en')).flatMap(([key, message]) => {
  const fields = Object.entries(argumentsOf(message)).map(([name, kind]) => `${name}: ${TYPES[kind]}`);
  return fields.length ? `  '${key}': { ${fields.join('; ')} };\n` : [];
});
const text = `/** The arguments of each message that has any. \`npm run messages\` writes this file from en.json. */\nexport interface Arguments {\n${lines.join('')}}\n`;

if (!process.argv.includes('--check')) writeFileSync(FILE, text);
else if (readFileSync(FILE, 'utf8') !== text)
  throw new Error(`${FILE} is out of date. Run: npm run messages`);
