import { expect, test } from 'vitest';
import { cleanName } from '../../../../src/game/input/names.ts';
import { Refusal } from '../../../../src/game/input/refusal.ts';
import { grammarOf } from '../../../../src/ui/words/grammar.ts';
import { chooseLanguage, LANGUAGES } from '../../../../src/ui/words/languages.ts';

test.each([
  ['', ['pt-BR', 'en'], 'pt', 'pt-BR'],
  ['', ['nl', 'de-AT'], 'de', 'de-AT'],
  ['', ['zh-CN'], 'zh-Hans', 'zh-CN'],
  ['', ['nl'], 'en', 'en'],
  ['fr', ['en-US', 'fr-CA'], 'fr', 'fr-CA'],
  ['ja', ['en-US'], 'ja', 'ja'],
  ['tlh', ['es-MX'], 'es', 'es-MX'],
])(
  'with "%s" chosen in a browser that prefers %j, it is %s as in %s',
  (chosen, preferred, language, locale) => {
    expect(chooseLanguage(chosen, preferred)).toEqual({ language, locale });
  },
);

test('the week begins where the region says', () => {
  expect(['en-US', 'en-GB', 'pt-BR', 'de'].map((locale) => grammarOf(locale).firstWeekday())).toEqual([
    7, 1, 7, 1,
  ]);
});

const texts = (part) =>
  typeof part === 'object' ? Object.values(part).flatMap(texts) : typeof part === 'string' ? [part] : [];
const english = texts((await LANGUAGES.en.load())(grammarOf('en')));

test.each(Object.keys(LANGUAGES).slice(1))(
  '%s has its own sentences, states limits, and invents names that fit',
  async (tag) => {
    const words = (await LANGUAGES[tag].load())(grammarOf(tag));
    expect(texts(words).filter((text) => text.split(' ').length > 2 && english.includes(text))).toEqual([]);
    for (const reason of ['too-many-birds', 'too-many-gates', 'text-too-long', 'no-such-stage'])
      expect(words.refusal(new Refusal(reason, 73))).toContain('73');
    const { moods, species, invented } = words.names;
    const names = moods.flatMap((mood) => species.map((each) => invented(mood, each)));
    expect(names.map(cleanName)).toEqual(names);
  },
);
