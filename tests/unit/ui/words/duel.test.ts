import { expect, test } from 'vitest';
import { headingText } from '../../../../src/ui/heading.ts';
import { english } from '../../../../src/ui/words/english.ts';
import { grammarOf } from '../../../../src/ui/words/grammar.ts';

const { result, tally } = english(grammarOf('en-GB')).duel;

test.each([
  ['ahead', true, { score: 9 }, { score: 6 }, 'You beat Maya 9–6'],
  ['ahead', false, { score: 9 }, { score: 6 }, 'You lead Maya 9–6'],
  ['level', true, { score: 6 }, { score: 6 }, 'You tie with Maya 6–6'],
  ['behind', false, { score: 2 }, { score: 6 }, 'Maya leads 6–2'],
  ['ahead', true, { crashes: 0 }, { crashes: 1 }, 'You beat Maya no crashes Maya had 1 crash'],
  ['level', false, { crashes: 2 }, { crashes: 2 }, 'You tie with Maya 2 crashes'],
  ['behind', false, { crashes: 3 }, { crashes: 1 }, 'Maya leads 1 crash You had 3 crashes'],
])('%s, news %s, with %j against %j, reads "%s"', (standing, isNews, mine, friend, text) => {
  expect(headingText(result({ standing, mine, friend }, 'Maya', isNews))).toBe(text);
});

test('a tally says why a round is not in it', () => {
  const sofar = { won: 2, lost: 1, tied: 0 };
  expect(tally(undefined)).toEqual([]);
  expect(tally(sofar, 'counted')).toEqual(['Tally 2–1']);
  expect(tally({ ...sofar, tied: 3 }, 'unsent')).toEqual(['Tally 2–1 (=3)', 'Not sent']);
  expect(tally(undefined, 'otherSpeed')).toEqual(['Speeds differ']);
});
