import { expect, test } from 'vitest';
import { Refusal } from '../../../../src/game/input/refusal.ts';
import { english } from '../../../../src/ui/words/english.ts';
import { grammarOf } from '../../../../src/ui/words/grammar.ts';

const ENGLISH = english(grammarOf('en-GB'));

test('plurals, lists, dates and limits come out as English has them', () => {
  expect([1, 2].map(ENGLISH.results.clearedIn)).toEqual(['Cleared in 1 try', 'Cleared in 2 tries']);
  expect(ENGLISH.results.unlocked(['ruby', 'jazz', 'ace'])).toBe('Unlocked Ruby, Jazz and Ace');
  expect(ENGLISH.daily.day('2027-03-01', 'not flown yet', false)).toBe('1 March 2027: not flown yet');
  expect(ENGLISH.refusal(new Refusal('text-too-long', 600_000))).toContain('the limit is 600,000 characters');
});

test('a rank is short enough for a corner', () => {
  const ranks = [1, 2, 3, 4, 11, 12, 21, 113].map((place) =>
    ENGLISH.flight.rank({ place, of: 200, tied: true }),
  );
  expect(ranks.join().replaceAll('Tied ', '')).toBe('1st,2nd,3rd,4th,11th,12th,21st,113th');
  expect(ENGLISH.flight.rank({ place: 2, of: 3, tied: false })).toBe('2nd of 3');
});
