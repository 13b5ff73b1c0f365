import { expect, test } from 'vitest';
import { fixedChallenge } from '../../../../src/game/contests/fixed.ts';
import { journeyCourse } from '../../../../src/game/modes/journey.ts';
import { featsOf } from '../../../../src/game/progress/birds.ts';
import { awardFeathers, feathersOn, reachedStage } from '../../../../src/game/progress/feathers.ts';
import { mergeIn } from '../../../../src/game/save/merge.ts';
import { EMPTY_SAVE } from '../../../../src/game/save/save.ts';
import { changed, moment } from '../../../support/runs.ts';
import { finishedAfter } from '../../../support/stages.ts';

const [first, second] = [1, 2].map(journeyCourse);
const finish = (crashes, seeds) => ({ finished: true, crashes, seeds });

test('feathers from different flights, and different devices, add up', () => {
  const [clean, seeded] = [finish(0, []), finish(2, [0, 1, 2, 3])].map((verdict) =>
    changed(EMPTY_SAVE, awardFeathers(first, verdict)),
  );
  expect([clean, seeded, changed(clean, mergeIn(seeded))].map((save) => feathersOn(save, 1))).toEqual([
    ['finish', 'clean'],
    ['finish', 'seeds'],
    ['finish', 'seeds', 'clean'],
  ]);
});

test('only a finish opens the next stage, and only an open stage earns', () => {
  const unfinished = changed(EMPTY_SAVE, awardFeathers(first, { ...finish(0, []), finished: false }));
  const finished = changed(EMPTY_SAVE, awardFeathers(first, finish(9, [])));
  expect([unfinished, finished].map((save) => reachedStage(save, second))).toEqual([undefined, 2]);
  expect(changed(EMPTY_SAVE, awardFeathers(second, finish(0, []))).feathers).toEqual({});
});

test('the gates of a stage are no score', () => {
  const now = moment('2027-01-01');
  const save = changed(EMPTY_SAVE, ...fixedChallenge(first)(100, now).ended(finishedAfter(first, 0), now));
  expect(featsOf(save, now)).toMatchObject({ score: 0, stages: 1 });
});
