import { expect, test } from 'vitest';
import { fixedContest } from '../../../src/game/contests/fixed.ts';
import { flockCourses, invite, joinFlock, judge, keepFlock, standings } from '../../../src/game/flock.ts';
import { readLink } from '../../../src/game/link/link.ts';
import { flockOn, friendsOn } from '../../../src/game/save/courses.ts';
import { mergeSaves } from '../../../src/game/save/merge.ts';
import { EMPTY_SAVE } from '../../../src/game/save/save.ts';
import { birdOn, courseNamed } from '../../support/runs.ts';

const course = courseNamed('flock');
const judged = (gates, more) => judge(course, birdOn(course, gates, more));
const joined = (...flocks) => flocks.reduce((save, birds) => joinFlock(course, birds, 1)(save), EMPTY_SAVE);

test('a score comes from the flaps, whatever the bird claims', () => {
  expect(judged(7, { score: 99 }).score).toBe(7);
  expect(judge(courseNamed('another'), birdOn(course, 30)).score).toBeLessThan(5);
});

test('links for one course merge, keeping the best of each player at each speed', () => {
  const save = joined(
    [judged(3, { tag: 1 }), judged(9, { tag: 2 })],
    [judged(5, { tag: 1 }), judged(2, { tag: 2 }), judged(1, { tag: 2, speed: 50 })],
  );
  expect(standings(save, course).map(({ tag, score }) => [tag, score])).toEqual([
    [2, 9],
    [1, 5],
    [2, 1],
  ]);
  expect(flockCourses(save)).toEqual([course]);
});

test('a full flock shares the own bird and the best fifteen others', () => {
  const ranked = Array.from({ length: 17 }, (_, i) => judged(16 - i));
  const { birds, leftOut } = invite('https://x/', course, ranked, ranked[16]);
  expect([birds.length, leftOut, birds.at(-1).score, birds.at(-2).score]).toEqual([16, 1, 0, 2]);
});

test('past 2,000 characters, the best others that fit go along', () => {
  const ranked = [700, 300, 250, 200, 10, 1].map((gates) => judged(gates));
  const { url, birds, leftOut } = invite('https://x/', course, ranked, ranked[5]);
  expect([birds.map(({ score }) => score), leftOut]).toEqual([[300, 250, 10, 1], 2]);
  expect(url.length).toBeLessThanOrEqual(2000);
  expect(readLink(url).birds).toHaveLength(4);
});

test('after two devices merge, the player is one bird and not their own friend', () => {
  const save = mergeSaves(
    { ...joined([judged(3, { tag: 7 }), judged(5, { tag: 9 })]), tags: [9] },
    { tags: [7] },
  );
  expect(standings(save, course).map(({ tag, score }) => [tag, score])).toEqual([[9, 5]]);
  expect(friendsOn(save, course)).toEqual([]);
});

test('sharing lists the flock, and never pushes a friend out of it', () => {
  const own = judged(20, { tag: 99 });
  const shared = (friends) =>
    keepFlock(
      course,
      own,
      2,
    )({ ...joined(Array.from({ length: friends }, (_, i) => judged(i))), tags: [99] });
  expect(friendsOn(shared(16), course)).toHaveLength(16);
  expect(flockOn(shared(15), course)).toHaveLength(16);
  expect(flockCourses(keepFlock(course, own, 2)(EMPTY_SAVE))).toEqual([course]);
});

test('an own run that comes by link is the best to beat, and flies as its ghost', () => {
  const save = joinFlock(
    course,
    [judged(25, { tag: 7 }), judged(30, { tag: 8 })],
    1,
  )({ ...EMPTY_SAVE, tags: [7] });
  const contest = fixedContest(course, 100);
  expect(contest.best(save)).toBe(25);
  expect(contest.lineUp(save).ghosts.map(({ name }) => name)).toEqual(['Best', 'Bird 30']);
});

test('more birds than a flock holds, all at once, leave the best sixteen', () => {
  const birds = flockOn(joined(Array.from({ length: 18 }, (_, i) => judged(i))), course);
  expect([birds.length, birds.at(-1).score]).toEqual([16, 2]);
});
