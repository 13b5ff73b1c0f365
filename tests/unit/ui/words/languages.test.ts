import { expect, test } from 'vitest';
import { faultsIn, messagesIn, readCatalogue } from '../../../../scripts/messages/catalogue.ts';
import { wordsIn } from '../../../../scripts/messages/load.ts';
import { cleanName } from '../../../../src/game/input/names.ts';
import { Refusal } from '../../../../src/game/input/refusal.ts';
import { refusalText } from '../../../../src/ui/phrases/refusal.ts';
import { chooseLanguage, LANGUAGES } from '../../../../src/ui/words/languages.ts';

test.each([
  ['', ['pt-BR', 'en'], 'pt'],
  ['', ['nl', 'de-AT'], 'de'],
  ['', ['zh-CN'], 'zh-Hans'],
  ['', ['zh'], 'zh-Hans'],
  ['', ['zh-HK'], 'zh-Hant'],
  ['', ['zh-TW', 'zh'], 'zh-Hant'],
  ['', ['zh-Hans-HK'], 'zh-Hans'],
  ['', ['nl'], 'en'],
  ['', [], 'en'],
  ['fr', ['en-US', 'fr-CA'], 'fr'],
  ['tlh', ['es-MX'], 'es'],
])('with "%s" chosen in a browser that prefers %j, it is %s', (chosen, preferred, language) => {
  expect(chooseLanguage(chosen, preferred)).toBe(language);
});

const english = readCatalogue('en');

test.each(Object.keys(LANGUAGES).slice(1))(
  '%s matches the English, has its own sentences, states limits, and invents names that fit',
  (tag) => {
    const [catalogue, words] = [readCatalogue(tag), wordsIn(tag)];
    const sources = new Set(messagesIn(english).map(([, text]) => text));
    const isCopied = ([, text]) =>
      text
        .replace(/{.*}|Flappy Flock/g, '')
        .trim()
        .split(' ').length > 2 && sources.has(text);
    expect([...faultsIn(catalogue, english), ...messagesIn(catalogue).filter(isCopied)]).toEqual([]);
    for (const reason of ['too-many-birds', 'too-many-gates', 'text-too-long', 'no-such-stage'])
      expect(refusalText(words, new Refusal(reason, 73))).toContain('73');
    const [moods, species] = [words.names.moods, words.names.species].map((list) => list.split(', '));
    const names = moods.flatMap((mood) =>
      species.map((each) => words.names.invented({ mood, species: each })),
    );
    expect([names.length, names.map(cleanName)]).toEqual([100, names]);
  },
);

test('plurals and limits come out as English has them', () => {
  const words = wordsIn('en');
  expect([1, 2].map((count) => words.results.clearedIn({ count }))).toEqual([
    'Cleared in 1 try',
    'Cleared in 2 tries',
  ]);
  expect(refusalText(words, new Refusal('text-too-long', 600_000))).toContain(
    'the limit is 600,000 characters',
  );
});
