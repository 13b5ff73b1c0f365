import assert from 'node:assert/strict';
import { createRandom, pick } from '../../src/engine/random.ts';
import { Attempt } from '../../src/game/attempts/attempt.ts';
import { todaysDaily } from '../../src/game/attempts/choosing.ts';
import { freshContest } from '../../src/game/attempts/fresh.ts';
import { termsOf } from '../../src/game/attempts/table.ts';
import { ghostOf } from '../../src/game/flight/flight.ts';
import { judge } from '../../src/game/flight/judge.ts';
import { flockCourses } from '../../src/game/flock/courses.ts';
import { scoreBird } from '../../src/game/flock/flock.ts';
import { standings } from '../../src/game/flock/standings.ts';
import { Refusal } from '../../src/game/input/refusal.ts';
import { type Sealed, seal, unseal } from '../../src/game/link/envelope.ts';
import { packFlaps, unpackFlaps } from '../../src/game/link/flaps.ts';
import { readLink } from '../../src/game/link/link.ts';
import { treeOf } from '../../src/game/missions/growth.ts';
import { currentMissions } from '../../src/game/missions/missions.ts';
import { stageCourse } from '../../src/game/modes/journey.ts';
import { migration } from '../../src/game/modes/migration.ts';
import { CRASHED } from '../../src/game/rules/bird-state.ts';
import { FIRST_GATE, PIPE_SPACING } from '../../src/game/rules/constants.ts';
import type { Course } from '../../src/game/rules/course.ts';
import { importRecords } from '../../src/game/save/importing.ts';
import { openSave, SAVE_VERSION } from '../../src/game/save/migrations.ts';
import { applied, EMPTY_SAVE, type Save } from '../../src/game/save/save.ts';
import { readSaveFile, writeSaveFile } from '../../src/game/save/save-file.ts';
import { SaveStore } from '../../src/game/save/save-store.ts';
import { packStage, unpackStage } from '../../src/game/stages/packing.ts';
import { parseStage, TextFault, writeStage } from '../../src/game/stages/text.ts';
import { draftsIn, receivedIn } from '../../src/game/workshop/drafts.ts';
import { mutate, mutateRecord } from './mutations.ts';
import { SAMPLE_TIME, sampleLinks, sampleSaves, sampleStages } from './samples.ts';

/** Far above what any input takes: it catches a hang or a blow-up, and is no benchmark. */
const MOST_MS = 2000;
const MOST_HEAP_BYTES = 500e6;
const UNPRINTABLE = /[\p{Cc}\p{Cs}]/u;
const STEADY_FLAPS: number[] = Array.from({ length: 60 }, (_, flap) => 55 * flap);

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

/** Takes up the flights that wait, and reads the shelves, the flocks and the Nest. None of it may throw. */
function readAsScreensDo(save: Save): void {
  const [store, now] = [new SaveStore(), { at: SAMPLE_TIME, zone: 0 }];
  store.rebase(save);
  try {
    for (const chosen of [todaysDaily(save, now), freshContest(migration)]) {
      const contest = termsOf(chosen).renew(chosen, save, now, () => 0.5);
      new Attempt(contest, termsOf(contest), store).finish(now);
    }
    for (const shelf of [draftsIn, receivedIn])
      for (const areRemoved of [false, true]) Array.from<unknown>(shelf(save, areRemoved));
    for (const course of flockCourses(save)) standings(save, course);
    currentMissions(save);
    treeOf(save);
  } catch (cause) {
    // Once a save is in, even a refusal is a fault.
    throw new Error('An imported save cannot be used', { cause });
  }
}

/** A damaged input may open only if it still means the same. A resealed one is a forgery, and must be scored truly. */
export function soakInputs(seed: number, count: number): string {
  const random = createRandom(seed);
  const [links, { files, whole }, stages] = [sampleLinks(), sampleSaves(), sampleStages()];
  const [stageTexts, packedStages] = [
    stages.map((stage) => writeStage(stage)),
    stages.map((stage) => packStage(stage)),
  ];
  const trials = [
    (link: string) => assert.deepEqual(contentOf(mutate(link, random)), contentOf(link)),
    () => {
      const file = pick(random, files);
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
    () => {
      const stage = unpackStage(mutate(pick(random, packedStages), random));
      assert.equal(writeStage(parseStage(writeStage(stage))), writeStage(stage));
      judge(stageCourse(stage), STEADY_FLAPS);
    },
    () => {
      const forged = writeSaveFile(openSave({ version: SAVE_VERSION, ...mutateRecord(whole, random) }));
      readAsScreensDo(importRecords(readSaveFile(forged)).reduce(applied, EMPTY_SAVE));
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
  return `${count} mutated links, saves and stages: ${JSON.stringify(outcomes)}, the slowest in ${Math.ceil(slowest)} ms`;
}
