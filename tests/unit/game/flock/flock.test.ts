import { expect, test } from 'vitest';
import { flockCourses } from '../../../../src/game/flock/courses.ts';
import {
  flockOn,
  friendsOn,
  joinFlock,
  removeFlock,
  rivalsOn,
  scoreBird,
  setRemoved,
  spreadNames,
} from '../../../../src/game/flock/flock.ts';
import { standings } from '../../../../src/game/flock/standings.ts';
import { BIRDS, featsOf, isUnlocked } from '../../../../src/game/progress/birds.ts';
import { daily30 } from '../../../../src/game/retired-dailies/modes.ts';
import { mergeIn } from '../../../../src/game/save/merge.ts';
import { EMPTY_SAVE } from '../../../../src/game/save/save.ts';
import {
  afterRun,
  attemptAt,
  birdOn,
  changed,
  contestFor,
  courseNamed,
  crashOnFinishLine,
} from '../../../support/runs.ts';

const course = courseNamed('flock');

const judged = (gates, more) => scoreBird(course, birdOn(course, gates, more));
const joined = (...links) => changed(EMPTY_SAVE, ...links.map((birds) => joinFlock(course, birds, 1)));
const scores = (save) => flockOn(save, course).map(({ score }) => score);

test('a score comes from the flaps, whatever the bird claims', () => {
  expect(judged(7, { score: 99 }).score).toBe(7);
  expect(scoreBird(courseNamed('another'), birdOn(course, 30)).score).toBeLessThan(5);
});

test('links for one course merge, keeping the best of each player at each speed', () => {
  const save = joined(
    [judged(3, { tag: 1 }), judged(9, { tag: 2 })],
    [judged(5, { tag: 1 }), judged(2, { tag: 2 }), judged(1, { tag: 2, speed: 50 })],
  );
  expect(standings(save, course).map(({ tag, score }) => `${tag}: ${score}`)).toEqual([
    '2: 9',
    '1: 5',
    '2: 1',
  ]);
  expect(flockCourses(save)).toEqual([course]);
});

test('a 29 on the finish line’s tick neither outranks nor replaces a 30', () => {
  const day = courseNamed('2027-01-02', daily30);
  const clear = scoreBird(day, birdOn(day, 30, { tag: 5 }));
  const crashes = [1, 5].map((tag) => scoreBird(day, { ...clear, tag, flaps: crashOnFinishLine(day) }));
  const save = changed(EMPTY_SAVE, joinFlock(day, [clear], 1), joinFlock(day, crashes, 2));
  expect(standings(save, day).map(({ tag, score }) => `${tag}: ${score}`)).toEqual(['5: 30', '1: 29']);
});

test('sixteen strangers push out no friend: all are ranked, and the best sixteen fly', () => {
  const flock = (count, from) => Array.from({ length: count }, (_, i) => judged(from + i));
  const save = joined(flock(5, 0), flock(16, 5));
  const {
    race: {
      racers: [, ...ghosts],
    },
  } = attemptAt(contestFor(course), { save });
  const rivals = rivalsOn(save, course);
  expect([scores(save).length, rivals.length, ghosts.length, ghosts.at(-1).friend.score]).toEqual([
    21, 21, 16, 5,
  ]);
});

test('a bird with the reader’s own tag sets no record, unlocks nothing and is nobody to beat', () => {
  const mine = afterRun({ ...EMPTY_SAVE, tags: { 7: true } }, contestFor(course), 2);
  const save = changed(mine, joinFlock(course, [judged(45, { tag: 7 })], 1));
  const rivals = rivalsOn(save, course);
  expect({ ...save, flocks: {} }).toEqual(mine);
  expect(BIRDS.filter((bird) => isUnlocked(bird, featsOf(save)))).toHaveLength(1);
  expect([
    standings(save, course)
      .toReversed()
      .map((bird) => `${bird.whose} ${bird.score}`),
    rivals,
  ]).toEqual([['own 2', 'namesake 45'], []]);
});

test('after two devices merge, the player is one bird and not their own friend', () => {
  const mine = afterRun(joined([judged(3, { tag: 7 }), judged(5, { tag: 9 })]), contestFor(course), 5);
  const save = { ...mine, tags: { 7: true, 9: true } };
  expect(standings(save, course)).toMatchObject([{ tag: 9, score: 5, whose: 'own' }]);
  expect(friendsOn(save, course)).toEqual([]);
});

test.each([
  ['dated links', { name: 'Zoe', namedAt: 5 }, { name: 'Cleo', namedAt: 6 }],
  ['an old link and a dated one', { name: 'Zoe' }, { name: 'Cleo', namedAt: 6 }],
  ['old links, of which one name is invented', { name: 'Sunny Crow' }, { name: 'Cleo' }],
  ['old links with typed names', { name: 'Ana' }, { name: 'Cleo' }],
])('between %s, the same name wins in either order and at every speed', (_, earlier, later) => {
  const links = [
    [judged(9, { tag: 1, ...earlier }), judged(1, { tag: 1, speed: 50, ...earlier })],
    [judged(4, { tag: 1, ...later })],
  ];
  for (const save of [joined(...links), joined(...links.toReversed())])
    expect(flockOn(save, course).map(({ name, score }) => `${name} ${score}`)).toEqual(['Cleo 9', 'Cleo 1']);
});

test('of a removal and its undo the later wins a merge, even if the clock went back', () => {
  const both = joined([judged(3), judged(5)]);
  const removed = changed(both, setRemoved(course, [judged(5)], true, 100));
  const undone = changed(removed, setRemoved(course, [judged(5)], false, 50));
  const merged = (a, b) => [changed(a, mergeIn(b)), changed(b, mergeIn(a))].map(scores);
  expect(merged(both, removed)).toEqual([[3], [3]]);
  expect(merged(removed, undone).flat()).toEqual([5, 3, 5, 3]);
});

test('a removed bird stays out when its link comes again, but a removed flock reopens with that link’s birds', () => {
  const birds = [3, 4, 5].map((gates) => judged(gates));
  const thinned = changed(joined(birds), setRemoved(course, [birds[2]], true, 2));
  const gone = changed(thinned, removeFlock(course, flockOn(thinned, course), 3));
  expect(scores(changed(thinned, joinFlock(course, birds, 9)))).toEqual([4, 3]);
  expect(flockCourses(gone)).toEqual([]);
  expect(scores(changed(gone, joinFlock(course, [birds[0], birds[2]], 9)))).toEqual([3]);
});

test('a flock’s only bird stays out once it is removed', () => {
  const [rude, kind] = [judged(5), judged(3)];
  const removed = changed(joined([rude]), setRemoved(course, [rude], true, 2));
  expect(scores(changed(removed, joinFlock(course, [rude, kind], 3)))).toEqual([3]);
});

test('a friend’s new name reaches every flock that has them, and nobody else’s changes', () => {
  const other = courseNamed('other');
  const renamed = scoreBird(other, birdOn(other, 1, { tag: 1, name: 'Cleo', namedAt: 6 }));
  const save = changed(
    joined([judged(3, { tag: 1, name: 'Zoe', namedAt: 5 }), judged(2, { tag: 2 })]),
    joinFlock(other, [renamed], 2),
    spreadNames,
  );
  expect(flockOn(save, course).map(({ name }) => name)).toEqual(['Cleo', 'Bird 2']);
  expect(spreadNames(save)).toEqual({ flocks: {} });
});
