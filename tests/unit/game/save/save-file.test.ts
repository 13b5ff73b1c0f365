import { expect, test } from 'vitest';
import { yearsOfPlay } from '../../../../scripts/support/years-of-play.ts';
import { openSave } from '../../../../src/game/save/migrations.ts';
import {
  checkFileHead,
  HEAD_BYTES,
  readSaveFile,
  writeSaveFile,
} from '../../../../src/game/save/save-file.ts';
import { fixture } from '../../../support/runs.ts';

const frozen = fixture('save-v2.json');
const data = JSON.parse(frozen);
const save = readSaveFile(frozen);
const sortKeys = (_, value) =>
  value?.constructor === Object ? Object.fromEntries(Object.entries(value).sort()) : value;

test('an export is plain ASCII and reads back the same', () => {
  const text = writeSaveFile(save);
  expect(text).toMatch(/^[\n -~]+$/);
  expect(readSaveFile(text)).toEqual(save);
});

test('an export of over 20 MB reads back too', () => {
  const large = openSave(JSON.parse(yearsOfPlay(25)));
  const text = writeSaveFile(large);
  expect(text.length).toBeGreaterThan(20_000_000);
  checkFileHead(text.slice(0, HEAD_BYTES), text.length);
  expect(Object.keys(readSaveFile(text).flocks)).toHaveLength(25 * 365 + 1);
});

test.each([
  ['a byte-order mark', `\ufeff${frozen}`],
  ['Windows line ends', frozen.replaceAll('\n', '\r\n')],
  ['old Mac line ends', frozen.replaceAll('\n', '\r')],
  ['a signature', `${frozen}\n-- \nSent from my phone`],
  ['hard spaces', frozen.replace(/^ +/gm, '\u00a0')],
  ['sorted keys and tabs', JSON.stringify(data, sortKeys, '\t')],
])('a file with %s imports the same', (_, text) => {
  expect(readSaveFile(text)).toEqual(save);
});

test.each([
  ['empty', '', 'not-a-save'],
  ['other JSON', '{"name":"Flappy Flock"}', 'not-a-save'],
  ['cut short', frozen.slice(0, 400), 'save-cut'],
  ['a changed score', frozen.replace('"classic@100": 23', '"classic@100": 93'), 'save-changed'],
  ['a missing table', JSON.stringify({ ...data, save: { ...data.save, bests: undefined } }), 'save-changed'],
  [
    'a flight that cannot be read',
    writeSaveFile({ ...save, courses: { x: { flaps: '!', score: 1, ticks: 1, tries: 1, clearedIn: 0 } } }),
    'save-changed',
  ],
  ['newer', JSON.stringify({ ...data, save: { version: 3 } }), 'save-newer'],
])('%s is refused with its cause', (_, text, reason) => {
  expect(() => readSaveFile(text)).toThrow(reason);
});

test('a wrong file, or one longer than any text, is refused by its head', () => {
  expect(() => checkFileHead('RIFF', 1e8)).toThrow('not-a-save');
  expect(() => checkFileHead(frozen, 6e8)).toThrow('file-too-big');
});

test('a zero that has gained a minus sign is read as zero', () => {
  const file = fixture('save-progress.json');
  const signed = file.replaceAll(': 0,', ': -0,');
  expect(signed).not.toBe(file);
  expect(readSaveFile(signed)).toStrictEqual(readSaveFile(file));
});
