import fc from 'fast-check';
import { expect, test } from 'vitest';
import { duelsOn, duelToTell, roundOf } from '../../../../src/game/flock/duel.ts';
import { everyBirdOn, joinFlock, scoreBird, setRemoved } from '../../../../src/game/flock/flock.ts';
import { tallies } from '../../../../src/game/flock/tally.ts';
import { EMPTY_SAVE } from '../../../../src/game/save/save.ts';
import { afterRun, birdOn, changed, contestFor, courseNamed } from '../../../support/runs.ts';

const courses = ['a', 'b', 'c'].map((name) => courseNamed(name));
const [course] = courses;
const player = (tag) => ({ ...EMPTY_SAVE, tags: { [tag]: true } });
const join = (on, gates, more) => joinFlock(on, [scoreBird(on, birdOn(on, gates, more))], 1);

test('a round counts once both runs are sent at one speed, and a removal does not undo it', () => {
  const flown = afterRun(changed(player(1), join(course, 6, { tag: 2 })), contestFor(course), 9);
  const stateOf = (save, speed = 100) => [
    roundOf(save, course, duelsOn(save, course, speed)[0]),
    tallies(save).get(2),
  ];
  const won = { won: 1, lost: 0, tied: 0 };
  const sent = changed(flown, join(course, 9, { tag: 1 }));
  expect(stateOf(flown)).toEqual(['unsent', undefined]);
  expect(stateOf(changed(flown, join(course, 9, { tag: 1, speed: 70 })), 70)).toEqual([
    'otherSpeed',
    undefined,
  ]);
  expect(stateOf(sent)).toEqual(['counted', won]);
  expect(stateOf(afterRun(sent, contestFor(course), 11))).toEqual(['unsent', won]);
  expect(tallies(changed(sent, setRemoved(course, everyBirdOn(sent, course), true, 2))).get(2)).toEqual(won);
});

test('two devices mirror each other once they have opened each other’s links, in any order or twice', () => {
  const sending = fc.record({
    tag: fc.constantFrom(1, 2),
    on: fc.constantFrom(...courses),
    gates: fc.nat(3),
    speed: fc.constantFrom(100, 70),
  });
  let rounds = 0;
  fc.assert(
    fc.property(fc.array(sending, { maxLength: 10 }), (links) => {
      const joins = links.map(({ on, gates, ...more }) => join(on, gates, more));
      const ours = tallies(changed(player(1), ...joins)).get(2);
      const theirs = tallies(changed(player(2), ...joins.toReversed(), ...joins)).get(1);
      expect(ours).toEqual(theirs && { won: theirs.lost, lost: theirs.won, tied: theirs.tied });
      if (ours) rounds++;
    }),
  );
  expect(rounds).toBeGreaterThan(10);
});

test('a new best tells of the best friend beaten, and any other run of the leader', () => {
  const flock = changed(player(1), ...[2, 4, 7, 9].map((gates) => join(course, gates)));
  const duels = duelsOn(afterRun(flock, contestFor(course), 5), course, 100);
  expect([true, false].map((isRecord) => duelToTell(duels, isRecord).friend.score)).toEqual([4, 9]);
});

test('a friend’s run at the player’s own speed stands for them', () => {
  const save = changed(player(1), join(course, 6, { tag: 2 }), join(course, 20, { tag: 2, speed: 50 }));
  expect(duelsOn(save, course, 100).map(({ friend }) => friend.score)).toEqual([6]);
});
