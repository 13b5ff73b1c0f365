import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { createRandom, pick, type Random } from '../../src/engine/random.ts';
import { judge } from '../../src/game/flock.ts';
import { seal, unseal } from '../../src/game/link/envelope.ts';
import { unpackFlaps } from '../../src/game/link/flaps.ts';
import { readLink } from '../../src/game/link/link.ts';
import { Refusal } from '../../src/game/refusal.ts';
import { replay } from '../../src/game/run.ts';
import { readSaveFile } from '../../src/game/save/save-file.ts';

/** Far above what any input takes: it catches a hang or a blow-up, and is no benchmark. */
const MOST_MS = 2000;
const MOST_HEAP_BYTES = 500e6;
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

function mutate(text: string, random: Random): string {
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

/** A damaged input may open only if it still means the same. A resealed one is a forgery, and must be scored truly. */
export function soakInputs(seed: number, count: number): string {
  const random = createRandom(seed);
  const links: string[] = JSON.parse(readFileSync('tests/fixtures/links-v1.json', 'utf8')).map(
    ({ fragment }: { fragment: string }) => fragment,
  );
  const saveFile = readFileSync('tests/fixtures/save-v1.json', 'utf8');
  const trials = [
    (link: string) => assert.deepEqual(readLink(mutate(link, random)), readLink(link)),
    () => assert.deepEqual(readSaveFile(mutate(saveFile, random)), readSaveFile(saveFile)),
    (link: string) => {
      const { course, birds } = readLink(
        seal(1, mutate(unseal(link)[0].body, random).replace(/[^\w-]/g, '')),
      );
      for (const { flaps, score, name } of birds.map((bird) => judge(course, bird))) {
        assert.equal(score, replay(course, unpackFlaps(flaps)).score);
        assert.doesNotMatch(name, /[\p{Cc}\p{Cs}]/u);
      }
    },
  ];
  const outcomes: Record<string, number> = {};
  let slowest = 0;
  for (let i = 0; i < count; i++) {
    const start = performance.now();
    let outcome = 'opened';
    try {
      trials[i % trials.length](pick(random, links));
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      outcome = error.reason;
    }
    outcomes[outcome] = (outcomes[outcome] ?? 0) + 1;
    slowest = Math.max(slowest, performance.now() - start);
    assert(
      slowest < MOST_MS && process.memoryUsage().heapUsed < MOST_HEAP_BYTES,
      `Input ${i} passed the cap on time or memory`,
    );
  }
  return `${count} mutated links and saves: ${JSON.stringify(outcomes)}, the slowest in ${Math.ceil(slowest)} ms`;
}
