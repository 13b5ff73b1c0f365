import { expect, test } from 'vitest';
import { solvePerfectly } from '../../../../src/game/pilots/solver.ts';
import { fightsOver, terrainFeats } from '../../../../src/game/progress/terrain-feats.ts';
import { importRecords } from '../../../../src/game/save/importing.ts';
import { EMPTY_SAVE } from '../../../../src/game/save/save.ts';
import { readSaveFile } from '../../../../src/game/save/save-file.ts';
import { draftsIn, receivedIn } from '../../../../src/game/workshop/drafts.ts';
import { ring } from '../../../support/giants.ts';
import { courseOfStage } from '../../../support/journey.ts';
import { begin, changed, contestFor, fixture, flyAttempt, moment, storeOf } from '../../../support/runs.ts';

const now = moment('2027-01-01');
const crane = courseOfStage('rush-hour');
const reached = { ...EMPTY_SAVE, feathers: { 'rush-hour': 1 } };
const knockOut = (course, save) =>
  flyAttempt(begin(contestFor(course), storeOf(save), now), solvePerfectly(course)).finish(now);

test.each([
  ['a stage that the player has reached', crane, reached, { crane: true }],
  ['a stage that they have not', crane, EMPTY_SAVE, {}],
  ['a home-made stage', ring('crane', 1, [1]), reached, {}],
])('a knockout on %s', (_, course, save, trophies) => {
  const result = knockOut(course, save);
  expect(fightsOver(course, result)).toMatchObject([{ name: 'crane', ending: 'knockedOut' }]);
  expect(result.save.trophies).toEqual(trophies);
});

test('one missed weak spot lets the giant get away, and a fight that is not over has no ending', () => {
  const course = ring('whale', 1, [1, 2]);
  const spots = course.stage.pieces.flatMap(({ kind }, index) => (kind === 'weakspot' ? index : []));
  const after = (score, seeds) => {
    const figures = { score, seeds, crashGates: [] };
    const { trophies } = changed(EMPTY_SAVE, terrainFeats(course, figures));
    return [fightsOver(course, figures)[0]?.ending, trophies.whale];
  };
  expect([after(course.gates, spots), after(course.gates, spots.slice(1)), after(3, spots)]).toEqual([
    ['knockedOut', true],
    ['gotAway', undefined],
    [undefined, undefined],
  ]);
});

test('the frozen export opens whole, and an import keeps the trophies of both devices', () => {
  const save = readSaveFile(fixture('save-trophies.json'));
  const merged = changed({ ...EMPTY_SAVE, trophies: { worm: true } }, importRecords(save));
  expect(merged.trophies).toEqual({ crane: true, hawk: true, worm: true });
  expect([...draftsIn(merged)].map(({ text }) => text)).toEqual(['town\n230 12']);
  expect([...receivedIn(merged, true)].map(({ stage }) => stage.title)).toEqual(['Removed']);
});
