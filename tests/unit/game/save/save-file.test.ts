import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { checkFileSize, readSaveFile, writeSaveFile } from '../../../../src/game/save/save-file.ts';

const frozen = readFileSync('tests/fixtures/save-v1.json', 'utf8');
const data = JSON.parse(frozen);
const sortKeys = (_, value) =>
  value?.constructor === Object ? Object.fromEntries(Object.entries(value).sort()) : value;

test('the frozen save opens whole', () => {
  expect(readSaveFile(frozen)).toEqual(data.save);
  expect([data.save.bests['classic@100'], data.save.settings.name]).toEqual([23, 'Zoë 🐦']);
});

test('an export is plain ASCII and reads back the same', () => {
  const text = writeSaveFile(data.save);
  expect(text).toMatch(/^[\n -~]+$/);
  expect(readSaveFile(text)).toEqual(data.save);
});

test.each([
  ['a byte-order mark', `\ufeff${frozen}`],
  ['Windows line ends', frozen.replaceAll('\n', '\r\n')],
  ['old Mac line ends', frozen.replaceAll('\n', '\r')],
  ['a signature', `${frozen}\n-- \nSent from my phone`],
  ['hard spaces', frozen.replace(/^ +/gm, '\u00a0')],
  ['sorted keys and tabs', JSON.stringify(data, sortKeys, '\t')],
])('a file with %s imports the same', (_, text) => {
  expect(readSaveFile(text)).toEqual(data.save);
});

test.each([
  ['empty', '', 'not a Flappy Flock save'],
  ['other JSON', '{"name":"x"}', 'not a Flappy Flock save'],
  ['cut short', frozen.slice(0, 400), 'cut short'],
  ['a changed score', frozen.replace('"classic@100": 23', '"classic@100": 93'), 'a value in it was changed'],
  ['a missing part', JSON.stringify({ ...data, save: { ...data.save, bests: undefined } }), 'missing'],
  [
    'a flight that cannot be read',
    writeSaveFile({
      ...data.save,
      courses: { x: { flaps: '!', score: 1, ticks: 1, tries: 1, clearedIn: 0 } },
    }),
    'damaged',
  ],
  ['newer', JSON.stringify({ ...data, save: { version: 2 } }), 'newer version'],
])('%s is refused with its cause', (_, text, message) => {
  expect(() => readSaveFile(text)).toThrow(message);
});

test('a file past 20 MB is refused unread', () => {
  expect(() => checkFileSize(20_000_001)).toThrow('20 MB');
});
