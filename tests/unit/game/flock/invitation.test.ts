import { expect, test } from 'vitest';
import { scoreBird } from '../../../../src/game/flock/flock.ts';
import { invite } from '../../../../src/game/flock/invitation.ts';
import { readLink } from '../../../../src/game/link/link.ts';
import { birdOn, courseNamed } from '../../../support/runs.ts';

const course = courseNamed('flock');
const judged = (gates, more) => scoreBird(course, birdOn(course, gates, more));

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

test('a bird that only carries the player’s tag is not passed on as theirs', () => {
  const ranked = [judged(40, { tag: 7 }), judged(2, { tag: 7 })];
  expect(invite('https://x/', course, ranked, ranked[1])).toMatchObject({
    birds: [{ score: 2 }],
    leftOut: 0,
  });
});

test('of the moment at which a friend on an older release chose their name, only the day is passed on', () => {
  const ranked = [
    judged(3, { namedAt: Date.parse('2027-01-02T13:14:15.678Z') }),
    judged(2, { namedAt: 4_020_820_000_003 }),
  ];
  expect(
    readLink(invite('https://x/', course, ranked, ranked[1]).url).birds.map(({ namedAt }) => namedAt),
  ).toEqual([4_020_820_000_003, Date.parse('2027-01-02')]);
});
