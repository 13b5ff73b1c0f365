import fc from 'fast-check';
import { expect, test } from 'vitest';
import { joinFlock, scoreBird } from '../../../../src/game/flock/flock.ts';
import { standings } from '../../../../src/game/flock/standings.ts';
import { readLink, writeLink } from '../../../../src/game/link/link.ts';
import { journeyCourse, stageCourse } from '../../../../src/game/modes/journey.ts';
import { featsOf } from '../../../../src/game/progress/birds.ts';
import { EMPTY_SAVE } from '../../../../src/game/save/save.ts';
import { readSaveFile, writeSaveFile } from '../../../../src/game/save/save-file.ts';
import { stageNumberOf } from '../../../../src/game/stages/journey/index.ts';
import { packStage } from '../../../../src/game/stages/packing.ts';
import { writeStage } from '../../../../src/game/stages/text.ts';
import { withPiece } from '../../../../src/game/workshop/adding.ts';
import { keepDraft } from '../../../../src/game/workshop/draft-versions.ts';
import {
  carryFinishes,
  draftsIn,
  isCleared,
  receivedIn,
  SAMPLE,
} from '../../../../src/game/workshop/drafts.ts';
import { anyStage } from '../../../support/any-stage.ts';
import { attemptAt, birdOn, changed, contestFor, fixture } from '../../../support/runs.ts';
import { finish, finishedAfter } from '../../../support/stages.ts';

const mine = { ...SAMPLE, title: 'Mine' };
const bird = birdOn(stageCourse(SAMPLE), 1);
const [frozen, frozenJourney] = JSON.parse(fixture('links-stages.json'));

function afterFinishing(save, contest) {
  const attempt = attemptAt(contest, { save });
  attempt.flyer.run.grazes = 30;
  return finish(attempt).save;
}
const trial = (stage, passed) => ({ kind: 'trial', course: stageCourse(stage), passed });

test('any stage goes through a link and a save unchanged', () => {
  fc.assert(
    fc.property(anyStage, (stage) => {
      expect(readLink(writeLink({ course: stageCourse(stage), birds: [bird] })).course.stage).toEqual(stage);
      const file = writeSaveFile(changed(EMPTY_SAVE, keepDraft('a', packStage(stage), 1)));
      expect([...draftsIn(readSaveFile(file))]).toEqual([{ id: 'a', name: packStage(stage), stage }]);
    }),
  );
});

test('only a finish from the start, of the stage as it stands, clears it', () => {
  expect(isCleared(afterFinishing(EMPTY_SAVE, trial(mine, 1)), mine)).toBe(false);
  const save = afterFinishing(EMPTY_SAVE, trial(mine, 0));
  expect([mine, withPiece(mine, 0, 'seed')].map((stage) => isCleared(save, stage))).toEqual([true, false]);
});

test('a new title keeps the finish, as the bird to send', () => {
  const save = afterFinishing(EMPTY_SAVE, trial(mine, 0));
  const renamed = { ...mine, title: 'a: b. c' };
  const birds = standings(changed(save, ...carryFinishes(save, renamed)), stageCourse(renamed));
  expect(birds).toMatchObject([{ whose: 'own', score: 5, crashes: 0 }]);
});

test('a built or received stage earns nothing but its flaps, even one of sixty gates or a copy of the Journey’s', () => {
  const long = { ...mine, gates: Array(60).fill(SAMPLE.gates[0]) };
  for (const stage of [long, { ...journeyCourse(1).stage, title: 'Copy' }]) {
    const course = stageCourse(stage);
    const friend = scoreBird(course, { ...bird, flaps: finishedAfter(course, 1).inputs });
    const received = changed(EMPTY_SAVE, joinFlock(course, [friend], 1));
    const save = afterFinishing(afterFinishing(received, trial(stage, 0)), contestFor(course));
    expect([isCleared(save, stage), save.feathers, { ...featsOf(save), flaps: 0 }]).toEqual([
      true,
      {},
      featsOf(EMPTY_SAVE),
    ]);
  }
});

test('the frozen link, of twenty gates, ten pieces and two 16-letter names, opens whole and fits 400 characters', () => {
  const { course, birds } = readLink(frozen.fragment);
  expect([course.stage.title, writeStage(course.stage).split('\n')]).toEqual([frozen.title, frozen.text]);
  expect(scoreBird(course, birds[0])).toMatchObject({ score: 20, crashes: 0, ticks: frozen.ticks });
  expect(writeLink({ course, birds }).length).toBeLessThanOrEqual(400);
});

test('a link to a Journey stage has no title, and is that stage', () => {
  expect(writeStage(readLink(frozenJourney.fragment).course.stage).split('\n')).toEqual(frozenJourney.text);
  expect(stageNumberOf(readLink(writeLink({ course: journeyCourse(3), birds: [bird] })).course)).toBe(3);
});

test('the frozen save holds a draft, a removed one and a received stage', () => {
  const save = readSaveFile(fixture('save-drafts.json'));
  const titles = (each) => [...each].map(({ stage }) => stage.title);
  expect([Object.keys(save.drafts), titles(draftsIn(save)), titles(receivedIn(save))]).toEqual([
    ['a1', 'b2'],
    ['Nest 🐦'],
    [frozen.title],
  ]);
});
