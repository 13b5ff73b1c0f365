import { expect, test } from 'vitest';
import { freshContest } from '../../../../src/game/attempts/fresh.ts';
import { CHICK, lookAt } from '../../../../src/game/flight/race.ts';
import { migration } from '../../../../src/game/modes/migration.ts';
import { solve } from '../../../../src/game/pilots/solver.ts';
import { featsOf } from '../../../../src/game/progress/birds.ts';
import { gateDistance } from '../../../../src/game/rules/gates.ts';
import { EMPTY_SAVE } from '../../../../src/game/save/save.ts';
import { courseOfStage } from '../../../support/journey.ts';
import { begin, contestFor, courseNamed, flyAttempt, moment, storeOf } from '../../../support/runs.ts';
import { crash, finish, flyPast } from '../../../support/stages.ts';

const now = moment('2027-01-01');

test.each([
  ['fresh', freshContest(migration)],
  ['fixed', contestFor(courseNamed('feats', migration))],
])(
  'a %s Migration counts its lands and its clean giant, and its gates earn no bird for a score',
  (_, contest) => {
    const store = storeOf();
    const attempt = begin(contest, store, now);
    const gates = attempt.course.terrain.leg(1).from;
    flyAttempt(attempt, solve(attempt.course, gates), { untilTick: gateDistance(gates - 1) + 1 }).save(now);
    expect([attempt.best, featsOf(store.save)]).toMatchObject([gates, { lands: 1, giants: 1, score: 0 }]);
  },
);

test('a giant at which the bird crashed is not clean', () => {
  const giantsAfter = (gates) => {
    const store = storeOf({ ...EMPTY_SAVE, feathers: { 'rush-hour': 1 } });
    finish(crash(flyPast(begin(contestFor(courseOfStage('rush-hour')), store, now), gates)));
    return featsOf(store.save).giants;
  };
  expect([2, 12].map(giantsAfter)).toEqual([1, 0]);
});

test('the flock is the player’s other birds and then chicks, and each crash moves them up', () => {
  const attempt = begin(freshContest(migration), storeOf({ ...EMPTY_SAVE, bests: { 'classic@100': 10 } }));
  const flock = () =>
    Array.from({ length: attempt.flyer.run.followers + 1 }, (_, behind) =>
      lookAt(attempt.race.racers[0], behind),
    );
  expect([flock(), crash(attempt) && flock(), crash(attempt) && flock()]).toEqual([
    [0, 1, CHICK],
    [1, CHICK],
    [CHICK],
  ]);
});
