import { expect, test } from 'vitest';
import { flockCourses } from '../../../../src/game/flock/courses.ts';
import { joinFlock, scoreBird, setRemoved } from '../../../../src/game/flock/flock.ts';
import { friendsOf, friendsWaiting } from '../../../../src/game/flock/friends.ts';
import { EMPTY_SAVE } from '../../../../src/game/save/save.ts';
import { afterRun, birdOn, changed, contestFor, courseNamed, moment } from '../../../support/runs.ts';

const [first, second] = ['first', 'second'].map((name) => courseNamed(name));
const { at } = moment('2027-01-01');
const bird = (course, gates, tag, name) => scoreBird(course, birdOn(course, gates, { tag, name }));
const from = (course, gates, tag, name, when = at) =>
  joinFlock(course, [bird(course, gates, tag, name)], when);
const list = (save, now = at) =>
  friendsOf(save, flockCourses(save), now).map(
    ({ bird, course, turn }) => `${bird.name} ${course.name} ${turn}`,
  );
const dared = changed({ ...EMPTY_SAVE, tags: { 9: true } }, from(first, 3, 1, 'Ana'));
const ahead = afterRun(dared, contestFor(first), 5);
const answered = changed(ahead, from(first, 5, 9, 'Me'));

test('the turn is to fly until the dare is beaten, then to send, then theirs until they lead again', () => {
  const saves = [dared, afterRun(dared, contestFor(first), 2), ahead, answered];
  expect([...saves, changed(answered, from(first, 7, 1, 'Ana'))].flatMap((save) => list(save))).toEqual(
    ['fly', 'fly', 'send', 'theirs', 'fly'].map((turn) => `Ana first ${turn}`),
  );
});

test('a person is listed once, at the dare that waits, and before those who do not wait', () => {
  const earlier = (tag, name) => changed(answered, from(second, 2, tag, name, at - 1000));
  expect([list(earlier(1, 'Ana')), list(earlier(2, 'Ben'))]).toEqual([
    ['Ana second fly'],
    ['Ben second fly', 'Ana first theirs'],
  ]);
});

test('after a week a dare waits no more, and a removed bird is no friend', () => {
  const later = moment('2027-01-09').at;
  expect([friendsWaiting(dared, later), list(dared, later)]).toEqual([[], ['Ana first undefined']]);
  expect(list(changed(dared, setRemoved(first, [bird(first, 3, 1, 'Ana')], true, at)))).toEqual([]);
});
