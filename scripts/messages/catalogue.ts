/** Reads the catalogues in `src/ui/words`: nested JSON whose strings are ICU messages. */

import { readFileSync } from 'node:fs';
import MessageFormat from '@messageformat/core';
import compileModule from '@messageformat/core/lib/compile-module.js';
import { parse, type Token } from '@messageformat/parser';

export interface Catalogue {
  [key: string]: string | Catalogue;
}

/** A `select` only chooses a wording, so a translation may do without it. */
export type ArgumentKind = 'text' | 'number' | 'select';

export function readCatalogue(tag: string): Catalogue {
  return JSON.parse(readFileSync(`src/ui/words/${tag}.json`, 'utf8'));
}

/** Each message, by its dotted key. */
export function messagesIn(catalogue: Catalogue, prefix = ''): [key: string, message: string][] {
  return Object.entries(catalogue).flatMap(([key, value]) =>
    typeof value === 'string' ? [[prefix + key, value]] : messagesIn(value, `${prefix}${key}.`),
  );
}

function argumentsAmong(tokens: Token[]): [string, ArgumentKind][] {
  return tokens.flatMap((token): [string, ArgumentKind][] => {
    if (!('arg' in token)) return [];
    const kind = token.type === 'argument' ? 'text' : token.type === 'select' ? 'select' : 'number';
    const inner = 'cases' in token ? token.cases.flatMap((each) => argumentsAmong(each.tokens)) : [];
    return [...inner, [token.arg, kind]];
  });
}

export function argumentsOf(message: string): Record<string, ArgumentKind> {
  return Object.fromEntries(argumentsAmong(parse(message)));
}

/** How a translation's keys and arguments differ from the English ones. */
export function faultsIn(translation: Catalogue, english: Catalogue): string[] {
  const [ours, theirs] = [english, translation].map((each) => new Map(messagesIn(each)));
  return [...new Set([...ours.keys(), ...theirs.keys()])].flatMap((key) => {
    const [source, translated] = [ours.get(key), theirs.get(key)];
    if (source === undefined) return `${key} is not in English`;
    if (translated === undefined) return `${key} is missing`;
    const [given, used] = [source, translated].map(argumentsOf);
    return [
      ...Object.keys(used).flatMap((name) => (name in given ? [] : `${key} has no argument {${name}}`)),
      ...Object.keys(given).flatMap((name) =>
        name in used || given[name] === 'select' ? [] : `${key} leaves out {${name}}`,
      ),
    ];
  });
}

/** Brazil's plural rule takes 0 as singular, which nobody writes. Portugal's does not. */
export function formatFor(tag: string): MessageFormat {
  return new MessageFormat(tag === 'pt' ? 'pt-PT' : tag);
}

/** A module whose default export has a function for each message with arguments, and a string for each other. */
export function compile(tag: string, catalogue: Catalogue): string {
  return compileModule(formatFor(tag), catalogue).replaceAll(': () => "', ': "');
}
