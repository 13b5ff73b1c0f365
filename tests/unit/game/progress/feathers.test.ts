import { expect, test } from 'vitest';
import { journeyCourse } from '../../../../src/game/modes/journey.ts';
import { featsOf } from '../../../../src/game/progress/birds.ts';
import {
  awardFeathers,
  feathersInAll,
  feathersOn,
  reachedStage,
  seedsOn,
  stagesFinished,
} from '../../../../src/game/progress/feathers.ts';
import { mergeIn } from '../../../../src/game/save/merge.ts';
import { EMPTY_SAVE } from '../../../../src/game/save/save.ts';
import { courseOfStage, numberOf } from '../../../support/journey.ts';
import { attemptAt, changed, contestFor, flyAttempt, moment } from '../../../support/runs.ts';
import { flapsFrom } from '../../../support/stages.ts';

const [first, second] = [1, 2].map(journeyCourse);
const finish = (crashes, seeds) => ({ finished: true, crashes, seeds });

test('feathers from different flights, and different devices, add up', () => {
  const [clean, seeded] = [finish(0, []), finish(2, Array(seedsOn(first)))].map((verdict) =>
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
  const attempt = attemptAt(contestFor(first));
  const save = flyAttempt(attempt, flapsFrom(attempt.flyer.run)).finish(moment('2027-01-01')).save;
  expect(featsOf(save)).toMatchObject({ score: 0, stages: 1 });
});

test('ten of a land’s feathers open its bonus stage, whose own feathers are no progress', () => {
  const town = (last) => ({
    ...EMPTY_SAVE,
    feathers: { 'first-flight': 7, breadcrumbs: 7, elevators: 3, 'rush-hour': last },
  });
  const [bonus, next] = ['wasps-nest', 'riptide'].map(courseOfStage);
  expect([reachedStage(town(1), bonus), reachedStage(town(3), bonus), reachedStage(town(7), next)]).toEqual([
    undefined,
    numberOf('wasps-nest'),
    undefined,
  ]);
  const won = changed(town(3), awardFeathers(bonus, finish(0, [])));
  expect([feathersOn(won, numberOf('wasps-nest')), stagesFinished(won), feathersInAll(won)]).toEqual([
    ['finish', 'clean'],
    numberOf('rush-hour'),
    10,
  ]);
});
