/** Sound links, saves and stages to mutate. It fails if they leave out a mode, a table or a kind of piece. */

import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { readLink, writeLink } from '../../src/game/link/link.ts';
import { rare } from '../../src/game/migration/edition-2/rare.ts';
import { MODES } from '../../src/game/modes/index.ts';
import { stageCourse } from '../../src/game/modes/journey.ts';
import { migration } from '../../src/game/modes/migration.ts';
import { solve } from '../../src/game/pilots/solver.ts';
import { type Course, createCourse } from '../../src/game/rules/course.ts';
import { mergeIn } from '../../src/game/save/merge.ts';
import { applied, EMPTY_SAVE, type Save } from '../../src/game/save/save.ts';
import { readSaveFile, writeSaveFile } from '../../src/game/save/save-file.ts';
import { STAGES } from '../../src/game/stages/journey/index.ts';
import { unpackStage } from '../../src/game/stages/packing.ts';
import { KINDS } from '../../src/game/stages/pieces/index.ts';
import type { Stage } from '../../src/game/stages/stage.ts';
import { parseStage } from '../../src/game/stages/text.ts';
import { emptyArrivals, noteArrival, shelving } from '../../src/game/workshop/arrivals.ts';
import { keepDraft } from '../../src/game/workshop/draft-versions.ts';
import { SHOWCASE } from '../../src/game/workshop/showcase.ts';

/** On the date of the frozen Daily that waits. */
export const SAMPLE_TIME: number = Date.parse('2027-01-04T12:00Z');
const fixture = (name: string): string => readFileSync(`tests/fixtures/${name}.json`, 'utf8');
const showcase = (text: string): Course => stageCourse(parseStage(text));

function assertCovers(what: string, wanted: string[], found: string[]): void {
  const missing = wanted.filter((each) => !found.includes(each));
  assert(!missing.length, `No sample has these ${what}: ${missing.join(', ')}`);
}

function linkTo(course: Course, gates: number = course.gates): string {
  const flaps = solve(course, gates) ?? assert.fail(`No way through ${course.name}`);
  return writeLink({ course, birds: [{ tag: 1, name: 'Ana', namedAt: 0, look: 0, speed: 100, flaps }] });
}

export function sampleLinks(): string[] {
  const frozen: string[] = [
    ...['links-v1', 'links-stages', 'links-migration', 'link-remix'].flatMap((name) =>
      JSON.parse(fixture(name)),
    ),
    ...JSON.parse(fixture('release-30c84be')).links,
  ].map(({ fragment }) => fragment);
  const links = [
    ...new Set([...frozen, ...frozen.map((link) => writeLink(readLink(link)))]),
    JSON.parse(fixture('waiting-flights')).link,
    linkTo(createCourse(migration, '~2.soak'), 40),
    linkTo(showcase(SHOWCASE.fancyDress)),
    linkTo(showcase(SHOWCASE.giantParty)),
  ];
  assertCovers(
    'modes',
    MODES.map(({ id }) => id),
    links.map((link) => readLink(link).course.mode.id),
  );
  return links;
}

/** `whole` has the records of all the files, a draft whose text has a mistake, and a stage that was deleted for good. */
export function sampleSaves(): { files: string[]; whole: Save } {
  const frozen: string[] = [
    ...['v1', 'drafts', 'progress', 'missions', 'trophies', 'lands'].map((name) => fixture(`save-${name}`)),
    JSON.parse(fixture('waiting-flights')).exported,
  ];
  const deleted = showcase(SHOWCASE.giantParty);
  const whole = [
    ...frozen.map((file) => mergeIn(readSaveFile(file))),
    keepDraft(
      'typed',
      showcase(SHOWCASE.fancyDress).name,
      SAMPLE_TIME,
      undefined,
      'town\n220 sky rocket gates=',
    ),
    ...noteArrival(deleted, SAMPLE_TIME),
    shelving(deleted, true, SAMPLE_TIME + 1),
    emptyArrivals([deleted]),
  ].reduce(applied, EMPTY_SAVE);
  const filled = Object.entries(whole).filter(([, records]) => Object.keys(records).length);
  assertCovers(
    'tables',
    Object.keys(EMPTY_SAVE),
    filled.map(([table]) => table),
  );
  assert(Object.keys(whole.removals).some((key) => key.startsWith('deleted:')));
  return { files: [...frozen, writeSaveFile(whole)], whole };
}

export function sampleStages(): Stage[] {
  const stages = [
    ...[...Object.values(SHOWCASE), ...rare.map(({ text }) => text)].map((text) => parseStage(text)),
    ...STAGES.map(({ stage }) => stage),
    // These have the giants that cannot be struck.
    ...Object.values<string>(JSON.parse(fixture('journey-9ae43b4'))).map((name) => unpackStage(name)),
  ];
  assertCovers(
    'pieces',
    Object.keys(KINDS),
    stages.flatMap(({ pieces }) => pieces.map(({ kind }) => kind)),
  );
  return stages;
}
