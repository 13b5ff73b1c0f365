import fc from 'fast-check';
import { expect, test } from 'vitest';
import { stageCourse } from '../../../../src/game/modes/journey.ts';
import { importRecords } from '../../../../src/game/save/importing.ts';
import { mergeIn } from '../../../../src/game/save/merge.ts';
import { EMPTY_SAVE } from '../../../../src/game/save/save.ts';
import { readSaveFile, writeSaveFile } from '../../../../src/game/save/save-file.ts';
import { packStage } from '../../../../src/game/stages/packing.ts';
import { emptyDrafts, keepDraft, setDraftRemoved } from '../../../../src/game/workshop/draft-versions.ts';
import { draftsIn, SAMPLE } from '../../../../src/game/workshop/drafts.ts';
import { attemptAt, changed } from '../../../support/runs.ts';
import { finish } from '../../../support/stages.ts';

const nameOf = (title) => packStage({ ...SAMPLE, title });
const titles = (save, areRemoved) => [...draftsIn(save, areRemoved)].map(({ stage }) => stage.title).sort();
const first = changed(EMPTY_SAVE, keepDraft('a', nameOf('One'), 10));
const edit = (id, title, at = 20) => keepDraft(id, nameOf(title), at, { id: 'a', name: nameOf('One') });
/** As a release before this one saved an edit: in place. */
const inPlace = (title, at) => changed(first, keepDraft('a', nameOf(title), at));
const bothWays = (a, b) => [changed(a, importRecords(b)), changed(b, importRecords(a))];

test('a version that grew out of another replaces it, here and in an import', () => {
  const grown = changed(first, edit('b', 'Two'), edit('b', 'Three'));
  for (const save of [grown, ...bothWays(first, grown)]) expect(titles(save)).toEqual(['Three']);
});

test('where two tabs go different ways, both versions are kept', () => {
  expect(titles(changed(first, edit('b', 'Left'), edit('c', 'Right')))).toEqual(['Left', 'Right']);
  expect(titles(changed(first, edit('b', 'Left'), keepDraft('a', nameOf('Right'), 5)))).toEqual([
    'Left',
    'Right',
  ]);
  expect(titles(changed(inPlace('Right', 30), edit('b', 'Left')))).toEqual(['Left', 'Right']);
});

test.each([
  ['both on this release', changed(first, edit('b', 'Left')), changed(first, edit('c', 'Right'))],
  ['both on an earlier release', inPlace('Left', 20), inPlace('Right', 30)],
  ['one on each', changed(first, edit('b', 'Left')), inPlace('Right', 5)],
])(
  'where two devices go different ways, %s, an import keeps both, and a second adds nothing',
  (_, ours, theirs) => {
    for (const save of bothWays(ours, theirs)) {
      expect(titles(save)).toEqual(['Left', 'Right']);
      expect(changed(save, importRecords(ours), importRecords(theirs))).toEqual(save);
    }
  },
);

test('a removed draft stays within reach, and comes back', () => {
  const removed = changed(first, setDraftRemoved('a', true));
  for (const save of [removed, ...bothWays(first, removed)])
    expect([titles(save), titles(save, true)]).toEqual([[], ['One']]);
  const back = changed(removed, setDraftRemoved('a', false), emptyDrafts(['a']));
  expect(titles(back)).toEqual(['One']);
});

test('once emptied, a draft is in no export, even if it was flown, and an old export does not bring it back', () => {
  const contest = { kind: 'trial', course: stageCourse({ ...SAMPLE, title: 'One' }), passed: 0 };
  const flown = finish(attemptAt(contest, { save: first })).save;
  const removed = changed(flown, setDraftRemoved('a', true));
  const emptied = changed(removed, emptyDrafts(['a']));
  expect(readSaveFile(writeSaveFile(removed))).toEqual(removed);
  for (const save of [emptied, ...bothWays(emptied, flown)])
    expect(writeSaveFile(save)).not.toContain(packStage(SAMPLE));
});

test('text that is not yet a stage belongs to its version of the draft', () => {
  const texts = (save) => [...draftsIn(save)].map(({ text }) => text).sort();
  const origin = { id: 'a', name: nameOf('One'), text: 'town 12' };
  const typed = changed(first, keepDraft('a', origin.name, 11, undefined, origin.text));
  expect(texts(readSaveFile(writeSaveFile(typed)))).toEqual(['town 12']);
  expect(texts(changed(typed, keepDraft('b', nameOf('Two'), 20, origin)))).toEqual([undefined]);
  // The other tab or device opened the draft before the text was typed.
  for (const save of [
    changed(typed, edit('b', 'Two')),
    ...bothWays(typed, changed(first, edit('b', 'Two', 30))),
  ])
    expect(texts(save)).toEqual(['town 12', undefined]);
});

test('drafts merge alike in any order and twice', () => {
  const id = fc.constantFrom('a', 'b');
  const change = fc.oneof(
    fc
      .tuple(id, fc.constantFrom('One', 'Two'), fc.nat(2), fc.constantFrom(undefined, 'town'))
      .map(([key, title, at, text]) => keepDraft(key, nameOf(title), at, undefined, text)),
    fc.tuple(id, fc.boolean()).map((removal) => setDraftRemoved(...removal)),
    id.map((key) => emptyDrafts([key])),
  );
  const saves = fc.array(change, { maxLength: 5 }).map((changes) => changed(EMPTY_SAVE, changes));
  const merged = (...all) => changed(EMPTY_SAVE, all.map(mergeIn));
  fc.assert(
    fc.property(saves, saves, saves, (a, b, c) => void expect(merged(a, b, c)).toEqual(merged(c, a, b, a))),
  );
});
