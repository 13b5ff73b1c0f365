import { expect, test } from 'vitest';
import { wordsIn } from '../../../../scripts/messages/load.ts';
import { formatsOf } from '../../../../src/ui/words/formats.ts';

test.each([
  ['en', ['en-US'], 7, 'March 1, 2027', 'Mon'],
  ['en', ['en-GB'], 1, '1 March 2027', 'Mon'],
  ['en', ['en', 'en-GB'], 1, '1 March 2027', 'Mon'],
  ['en', ['nl-NL', 'nl', 'en-US', 'en'], 1, '1 March 2027', 'Mon'],
  ['en', ['ru'], 1, '1 March 2027', 'Mon'],
  ['de', ['de', 'en-US'], 1, '1. März 2027', 'Mo'],
  ['pt', ['pt-BR'], 7, '1 de março de 2027', 'seg.'],
  ['pt', ['pt-PT'], 7, '1 de março de 2027', 'seg'],
  ['zh-Hant', ['zh-HK'], 7, '2027年3月1日', '週一'],
  ['zh-Hans', ['zh-HK'], 7, '2027年3月1日', '周一'],
])('%s in a browser that prefers %j', (language, preferred, ...expected) => {
  const { firstWeekday, day, weekday } = formatsOf(language, preferred);
  expect([firstWeekday(), day('2027-03-01'), weekday('2027-03-01')]).toEqual(expected);
});

test('percentages, durations and lists are the language’s own', () => {
  const [english, german] = [formatsOf('en', ['en-GB']), formatsOf('de', [])];
  expect([english.percent(70), german.percent(70), english.hoursAndMinutes(65)]).toEqual([
    '70%',
    '70\u00a0%',
    '1h\u00a05m',
  ]);
  expect(english.list(['Ruby', 'Jazz', 'Ace'])).toBe('Ruby, Jazz and Ace');
});

test('Japanese durations have Japanese units', () => {
  expect(formatsOf('ja', ['ja']).hoursAndMinutes(303)).toMatch(/^5\s?時間\s3\s?分$/);
});

test('numbers follow the region, and not only the language', () => {
  const written = ['es-MX', 'es-ES'].map((region) => formatsOf('es', [region]).number(12345.5));
  expect(written).toEqual(['12,345.5', '12.345,5']);
});

test('Portuguese counts none in the plural', () => {
  const { youHad } = wordsIn('pt').duel;
  expect([0, 1].map((count) => youHad({ count }))).toEqual(['Você: 0 tombos', 'Você: 1 tombo']);
});
