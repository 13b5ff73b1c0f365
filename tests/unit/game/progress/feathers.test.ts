import { expect, test } from 'vitest';
import { fixedChallenge } from '../../../../src/game/attempts/challenges.ts';
import { journeyCourse } from '../../../../src/game/modes/journey.ts';
import { featsOf } from '../../../../src/game/progress/birds.ts';
import { awardFeathers, feathersOn, reachedStage } from '../../../../src/game/progress/feathers.ts';
import { mergeIn } from '../../../../src/game/save/merge.ts';
import { EMPTY_SAVE } from '../../../../src/game/save/save.ts';
import { attemptAt, changed, flyAttempt, moment } from '../../../support/runs.ts';
import { flapsFrom } from '../../../support/stages.ts';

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
  const attempt = attemptAt(fixedChallenge(first));
  const save = flyAttempt(attempt, flapsFrom(attempt.flyer.run)).finish(moment('2027-01-01')).after();
  expect(featsOf(save)).toMatchObject({ score: 0, stages: 1 });
});
