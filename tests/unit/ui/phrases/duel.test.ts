import { expect, test } from 'vitest';
import { wordsIn } from '../../../../scripts/messages/load.ts';
import { journeyCourse } from '../../../../src/game/modes/journey.ts';
import { headingText } from '../../../../src/ui/heading.ts';
import {
  dareHeading,
  duelHeading,
  figureText,
  rankText,
  tallyLines,
} from '../../../../src/ui/phrases/duel.ts';
import { courseNamed } from '../../../support/runs.ts';

const words = wordsIn('en');
const [plain, stage] = [courseNamed('any'), journeyCourse(1)];
const tally = (...args) => tallyLines(words, ...args);

test.each([
  ['ahead', true, { score: 9 }, { score: 6 }, 'You beat Maya 9–6'],
  ['ahead', false, { score: 9 }, { score: 6 }, 'You lead Maya 9–6'],
  ['level', true, { score: 6 }, { score: 6 }, 'You tie with Maya 6–6'],
  ['behind', false, { score: 2 }, { score: 6 }, 'Maya leads 6–2'],
  ['ahead', true, { crashes: 0 }, { crashes: 1 }, 'You beat Maya no crashes Maya had 1 crash'],
  ['level', false, { crashes: 2 }, { crashes: 2 }, 'You tie with Maya 2 crashes'],
  ['behind', false, { crashes: 3 }, { crashes: 1 }, 'Maya leads 1 crash You had 3 crashes'],
  ['ahead', true, { crashes: 3 }, { score: 2, crashes: 1 }, 'You beat Maya 3 crashes Maya did not finish'],
])('%s, news %s, with %j against %j, reads "%s"', (standing, isFromStorage, mine, friend, text) => {
  const duel = { standing, mine: { score: stage.gates, ...mine }, friend: { score: stage.gates, ...friend } };
  expect(
    headingText(duelHeading(words, 'crashes' in mine ? stage : plain, duel, 'Maya', isFromStorage)),
  ).toBe(text);
});

test('a tally says why a round is not in it', () => {
  const sofar = { won: 2, lost: 1, tied: 0 };
  expect(tally(undefined)).toEqual([]);
  expect(tally(sofar, 'counted')).toEqual(['Tally 2–1']);
  expect(tally({ ...sofar, tied: 3 }, 'unsent')).toEqual(['Tally 2–1 (=3)', 'Not sent']);
  expect(tally(undefined, 'otherSpeed')).toEqual(['Speeds differ']);
});

test.each([
  [plain, { score: 6 }, 'Maya', { before: 'Beat', big: 'Maya’s 6' }],
  [plain, { score: 6 }, 'Maximiliana', { before: 'Beat Maximiliana’s', big: '6' }],
  [stage, { score: stage.gates, crashes: 0 }, 'Maya', { before: 'Match Maya’s', big: 'clean run' }],
  [stage, { score: stage.gates, crashes: 2 }, 'Maya', { before: 'Beat Maya’s', big: '2 crashes' }],
  [
    stage,
    { score: 3, crashes: 1 },
    'Maya',
    { before: 'Beat', big: 'Maya’s 3', after: 'Maya did not finish' },
  ],
])('dare %#', (course, flight, name, heading) => {
  expect(dareHeading(words, course, flight, name)).toEqual(heading);
});

test('a bird that never finished a stage shows its gates, and not its crashes', () => {
  expect([3, stage.gates].map((score) => figureText(stage, { score, crashes: 1 }))).toEqual([
    `3/${stage.gates}`,
    '1',
  ]);
});

test('a rank is short enough for a corner', () => {
  const ranks = [1, 2, 3, 4, 11, 12, 21, 113].map((place) =>
    rankText(words, [5, ...Array(place - 1).fill(9)], 5),
  );
  expect(ranks.join().replaceAll('Tied ', '')).toBe('1st,2nd,3rd,4th,11th,12th,21st,113th');
  expect([rankText(words, [9, 1], 5), rankText(words, [], 5)]).toEqual(['2nd of 3', '']);
});
