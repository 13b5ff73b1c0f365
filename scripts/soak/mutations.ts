/** Ways to damage a text or a save. */

import { pick, type Random } from '../../src/engine/random.ts';
import type { Save } from '../../src/game/save/schema.ts';

const INSERTS = [
  'A',
  '_',
  '9',
  '-',
  '%',
  '%25',
  ' ',
  '\n',
  '"',
  '{',
  '}',
  '1e999',
  '\u0000',
  '🐦',
  '#flock=',
  '<img src=x onerror=alert(1)>',
  '"__proto__":{"x":1},',
];
const NUMBERS = [0, 1, 0.5, 7, 50, 99.5, 1e6, -1, Number.MAX_SAFE_INTEGER];

export function mutate(text: string, random: Random): string {
  const at = Math.floor(random() * text.length);
  const span = 1 + Math.floor(random() ** 4 * 200);
  const [head, tail] = [text.slice(0, at), text.slice(at)];
  const once = pick(random, [
    () => head,
    () => head + tail.slice(span),
    () => head + tail.slice(0, span) + tail,
    () => head + pick(random, INSERTS) + tail,
    () => head + pick(random, INSERTS).repeat(span * span) + tail,
    () => head + pick(random, [...'AQgw059_-']) + tail.slice(1),
  ])();
  return random() < 0.3 ? mutate(once, random) : once;
}

/** Changes one key or one value, however deep it lies. */
function mutateValue(value: unknown, random: Random): unknown {
  if (typeof value === 'string') return mutate(value, random);
  if (typeof value === 'boolean') return !value;
  if (typeof value !== 'object' || !value) return pick(random, NUMBERS);
  const entries = Object.entries(value);
  if (!entries.length) return value;
  const entry = pick(random, entries);
  if (random() < 0.2) entry[0] = mutate(entry[0], random);
  else entry[1] = mutateValue(entry[1], random);
  return Array.isArray(value) ? entries.map(([, each]) => each) : Object.fromEntries(entries);
}

/** The tables, with one record of one of them changed. */
export function mutateRecord(save: Save, random: Random): object {
  const [table, records] = pick(random, Object.entries(save));
  return { ...save, [table]: mutateValue(records, random) };
}
