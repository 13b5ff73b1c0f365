import { expect, test } from 'vitest';
import { flockOn, joinFlock, removeFlock, scoreBird, setRemoved } from '../../../../src/game/flock/flock.ts';
import { ownTag } from '../../../../src/game/flock/identity.ts';
import { readLink } from '../../../../src/game/link/link.ts';
import { journeyCourse, stageCourse } from '../../../../src/game/modes/journey.ts';
import { EMPTY_SAVE } from '../../../../src/game/save/save.ts';
import { packStage, stageId, unpackStage } from '../../../../src/game/stages/packing.ts';
import { arrivedAt, emptyArrivals, noteArrival, shelving } from '../../../../src/game/workshop/arrivals.ts';
import { keepDraft } from '../../../../src/game/workshop/draft-versions.ts';
import { receivedIn, SAMPLE } from '../../../../src/game/workshop/drafts.ts';
import { moved } from '../../../../src/game/workshop/edits.ts';
import { changesFrom, makerOf, originalOf } from '../../../../src/game/workshop/remix.ts';
import { duplicated, withoutGates } from '../../../../src/game/workshop/rows.ts';
import { birdOn, changed, fixture } from '../../../support/runs.ts';

const nest = { ...SAMPLE, title: 'Nest', maker: 7 };
const remix = { ...nest, title: 'Nest', maker: 9, origin: { id: stageId(packStage(nest)), title: 'Nest' } };
const course = stageCourse(remix);
const ben = scoreBird(course, birdOn(course, 5, { tag: 9, name: 'Ben' }));
const titles = (save) => [...receivedIn(save)].map(({ stage }) => stage.title);

test('a remix is a course of its own, even with its original’s gates and title', () => {
  expect([course.name === packStage(nest), unpackStage(course.name)]).toEqual([false, remix]);
});

test('credits that no release would write are refused', () => {
  for (const tail of ['\t', '\t0', '\t7\tzz', '\t7\t1\ta\tb', '\t-1'])
    expect(() => unpackStage(`${packStage(SAMPLE)}.Nest${tail}`), tail).toThrow();
});

test('the frozen remix opens with its maker and its origin', () => {
  const { fragment, title, maker, origin } = JSON.parse(fixture('link-remix.json'));
  const link = readLink(fragment);
  const save = changed(EMPTY_SAVE, joinFlock(link.course, [scoreBird(link.course, link.birds[0])], 1));
  expect([link.course.stage, makerOf(save, link.course)]).toMatchObject([{ title, origin }, maker]);
});

test('the original is found among drafts, stages that came, and the Journey', () => {
  const drafted = changed(EMPTY_SAVE, keepDraft('a', packStage(nest), 1));
  const received = changed(EMPTY_SAVE, ...noteArrival(stageCourse(nest), 1));
  expect([drafted, received, EMPTY_SAVE].map((save) => originalOf(save, remix))).toEqual([
    nest,
    nest,
    undefined,
  ]);
  const { name, stage } = journeyCourse(2);
  expect(originalOf(EMPTY_SAVE, { origin: { id: stageId(name) } }).gates).toEqual(stage.gates);
});

test('a gate that is put in, taken out or changed marks no other', () => {
  const raised = moved(nest, { row: 'pieces', index: 0 }, { x: 560, y: 100 });
  expect(
    [duplicated(nest, 1, 1).stage, withoutGates(nest, 1, 2), { ...raised, land: 'coast' }].map((each) =>
      changesFrom(nest, each),
    ),
  ).toMatchObject([
    { changed: { length: 1 }, removed: 0, hasNewLand: false },
    { changed: [], removed: 2 },
    { changed: expect.arrayContaining([1]), removed: 0, hasNewLand: true },
  ]);
  expect(
    changesFrom(nest, { ...nest, gates: nest.gates.toReversed(), pieces: [] }).changed.length,
  ).toBeGreaterThan(3);
});

test('a stage that came with no bird is kept, dated by its first coming, removed, and brought back by its address', () => {
  const twice = changed(EMPTY_SAVE, ...noteArrival(course, 5), ...noteArrival(course, 9));
  const gone = changed(twice, shelving(course, true, 10));
  expect([titles(twice), arrivedAt(twice, course.name), titles(gone)]).toEqual([['Nest'], 5, []]);
  expect(titles(changed(gone, ...noteArrival(course, 11)))).toEqual(['Nest']);
});

test('a removed stage comes back later with the birds that went with it, until it is deleted', () => {
  const cy = { ...ben, tag: 4 };
  const kept = changed(
    EMPTY_SAVE,
    joinFlock(course, [ben, cy], 1),
    ...noteArrival(course, 1),
    setRemoved(course, [cy], true, 2),
  );
  const gone = changed(kept, shelving(course, true, 3));
  const back = changed(gone, shelving(course, false, 4));
  const deleted = changed(gone, emptyArrivals([course]));
  const goneAgain = changed(deleted, ...noteArrival(course, 5), shelving(course, true, 6));
  const removed = (save) => [...receivedIn(save, true)].length;
  expect([kept, gone, back, deleted, goneAgain].map(removed)).toEqual([0, 1, 0, 0, 1]);
  expect([titles(back), flockOn(back, course)]).toEqual([['Nest'], [ben]]);
});

test('a friend’s reply on the player’s own stage adds no row', () => {
  const save = changed(EMPTY_SAVE, joinFlock(course, [{ ...ben, tag: 3 }], 1), ...noteArrival(course, 1));
  expect([titles(save), titles({ ...save, tags: { 9: true } })]).toEqual([['Nest'], []]);
});

test('a stage that went with its flock comes back by its address alone', () => {
  const save = changed(EMPTY_SAVE, joinFlock(course, [ben], 1), ...noteArrival(course, 1));
  const gone = changed(save, removeFlock(course, [ben], 2));
  expect([titles(gone), titles(changed(gone, ...noteArrival(course, 3)))]).toEqual([[], ['Nest']]);
});

test('after an import, a maker still sends their stage under the tag that it credits', () => {
  const save = { ...EMPTY_SAVE, tags: { 5: true, 9: true } };
  expect([course, stageCourse(nest)].map((each) => ownTag(save, each))).toEqual([9, 5]);
});
