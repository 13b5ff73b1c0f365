import { expect, test } from 'vitest';
import { scoreBird } from '../../../../src/game/flock/flock.ts';
import { standings } from '../../../../src/game/flock/standings.ts';
import { EMPTY_SAVE } from '../../../../src/game/save/save.ts';
import { afterRun, birdOn, contestFor, courseNamed } from '../../../support/runs.ts';
import { courseWith, friendAfter } from '../../../support/stages.ts';

test('a bird with the player’s tag is listed only if they have no run as good at its speed', () => {
  const course = courseNamed('mine');
  const contest = contestFor(course);
  const save = afterRun(afterRun({ ...EMPTY_SAVE, tags: { 9: true } }, contest, 3), contest, 1, {
    speed: 70,
  });
  const whose = (gates, more) =>
    standings(save, course, [scoreBird(course, birdOn(course, gates, more))]).map((bird) => bird.whose);
  expect([whose(2, { tag: 9 }), whose(2, { tag: 9, speed: 70 }), whose(2)]).toEqual([
    ['own', 'own'],
    ['own', 'namesake', 'own'],
    ['own', 'friend', 'own'],
  ]);
});

test('on a stage the fewest crashes come first', () => {
  const course = courseWith('');
  const birds = [2, 3, 1].map((crashes) => friendAfter(course, crashes));
  for (const flock of [birds, birds.toReversed()])
    expect(standings(EMPTY_SAVE, course, flock).map(({ crashes }) => crashes)).toEqual([1, 2, 3]);
});
