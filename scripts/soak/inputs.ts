import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { createRandom, pick, type Random } from '../../src/engine/random.ts';
import { ghostOf } from '../../src/game/flight/flight.ts';
import { scoreBird } from '../../src/game/flock/flock.ts';
import { Refusal } from '../../src/game/input/refusal.ts';
import { type Sealed, seal, unseal } from '../../src/game/link/envelope.ts';
import { packFlaps, unpackFlaps } from '../../src/game/link/flaps.ts';
import { readLink, writeLink } from '../../src/game/link/link.ts';
import { CRASHED } from '../../src/game/rules/bird-state.ts';
import { FIRST_GATE, PIPE_SPACING } from '../../src/game/rules/constants.ts';
import type { Course } from '../../src/game/rules/course.ts';
import { readSaveFile, writeSaveFile } from '../../src/game/save/save-file.ts';

import { STAGES } from '../../src/game/stages/journey/index.ts';
import { packStage, unpackStage } from '../../src/game/stages/packing.ts';
import { parseStage, TextFault, writeStage } from '../../src/game/stages/text.ts';
import { SHOWCASE } from '../../src/game/workshop/showcase.ts';

/** Far above what any input takes: it catches a hang or a blow-up, and is no benchmark. */
const MOST_MS = 2000;
const MOST_HEAP_BYTES = 500e6;
const UNPRINTABLE = /[\p{Cc}\p{Cs}]/u;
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

function contentOf(text: string): object {
  const { course, birds } = readLink(text);
  return { mode: course.mode.id, name: course.name, birds };
}

/** Counts gates by where a ghost was last seen alive, which owes nothing to the score that `judge` reads. */
function gatesBehind(course: Course, flaps: readonly number[]): number {
  const ghost = ghostOf(course, { flaps: packFlaps(flaps) });
  let reached = 0;
  while (!ghost.run.ending) if (!(ghost.step() & CRASHED)) reached = ghost.run.distance;
  return Math.max(0, Math.floor((reached - FIRST_GATE) / PIPE_SPACING) + 1);
}

/** A damaged input may open only if it still means the same. A resealed one is a forgery, and must be scored truly. */
export function soakInputs(seed: number, count: number): string {
  const random = createRandom(seed);
  const fixture = (name: string): string => readFileSync(`tests/fixtures/${name}.json`, 'utf8');
  const frozenLinks: string[] = ['links-v1', 'links-stages', 'links-migration', 'link-remix']
    .flatMap((name) => JSON.parse(fixture(name)))
    .map(({ fragment }: { fragment: string }) => fragment);
  const links = [...frozenLinks, ...frozenLinks.map((link) => writeLink(readLink(link)))];
  const frozenSave = fixture('save-v1');
  const saveFiles = [
    frozenSave,
    writeSaveFile(readSaveFile(frozenSave)),
    ...['save-drafts', 'save-progress'].map(fixture),
  ];
  const stageTexts = [...Object.values(SHOWCASE), ...STAGES.map(({ stage }) => writeStage(stage))];
  const trials = [
    (link: string) => assert.deepEqual(contentOf(mutate(link, random)), contentOf(link)),
    () => {
      const file = pick(random, saveFiles);
      assert.deepEqual(readSaveFile(mutate(file, random)), readSaveFile(file));
    },
    (link: string) => {
      const [{ format, body }] = unseal(link) as Sealed[];
      const { course, birds } = readLink(seal(format, mutate(body, random).replace(/[^\w-]/g, '')));
      assert.doesNotMatch(`${course.stage?.title} ${course.stage?.origin?.title}`, UNPRINTABLE);
      for (const bird of birds) {
        const { flaps, score, name } = scoreBird(course, bird);
        // What is claimed must hold for the flaps that came, and for those that are kept and passed on.
        for (const each of [bird.flaps, unpackFlaps(flaps)]) assert.equal(score, gatesBehind(course, each));
        assert.doesNotMatch(name, UNPRINTABLE);
      }
    },
    () => {
      const stage = parseStage(mutate(pick(random, stageTexts), random));
      assert.equal(writeStage(unpackStage(packStage(stage))), writeStage(stage));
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
      if (error instanceof TextFault) outcome = `text: ${error.problem.kind}`;
      else if (error instanceof Refusal) outcome = error.reason;
      else throw error;
    }
    outcomes[outcome] = (outcomes[outcome] ?? 0) + 1;
    slowest = Math.max(slowest, performance.now() - start);
    assert(
      slowest < MOST_MS && process.memoryUsage().heapUsed < MOST_HEAP_BYTES,
      `Input ${i} passed the cap on time or memory`,
    );
  }
  return `${count} mutated links, saves and stage texts: ${JSON.stringify(outcomes)}, the slowest in ${Math.ceil(slowest)} ms`;
}
