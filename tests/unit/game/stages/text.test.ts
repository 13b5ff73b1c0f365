import { expect, test } from 'vitest';
import { wordsIn } from '../../../../scripts/messages/load.ts';
import { parseStage, writeStage } from '../../../../src/game/stages/text.ts';
import { textFaultText } from '../../../../src/ui/phrases/refusal.ts';

const CLEAN = 'town\n240 150\n230 120  seed x=-78 y=215  slide travel=20 period=360 phase=0';

function faultIn(text) {
  try {
    return parseStage(text);
  } catch (fault) {
    return textFaultText(wordsIn('en'), fault);
  }
}

test.each([
  ['capitals', CLEAN.replace('town', 'Town').replace('seed', 'Seed').replace('x=', 'X=')],
  ['Windows line ends', `\ufeff${CLEAN.replaceAll('\n', '\r\n')}\r\n`],
  ['old Mac line ends', CLEAN.replaceAll('\n', '\r')],
  ['all on one line', CLEAN.replaceAll('\n', ' ')],
  ['a line wrapped inside a piece', CLEAN.replace(' y=', '\ny=')],
  ['a fence that names a language', `\`\`\`text\n${CLEAN}\n\`\`\``],
  ['a fence on the land’s own line', `\`\`\`${CLEAN}\`\`\``],
  ['a sender and a time', `[12:30, 04/01/2027] Ann Lee: ${CLEAN}`],
  ['quotation marks and a full stop', `“${CLEAN}.”`],
  ['bold and italics', `*${CLEAN.replace('seed', '_seed_')}*`],
  ['a line wrapped at a minus', CLEAN.replace('-', '-\n')],
  ['a line wrapped at an equals sign', CLEAN.replace('x=', 'x=\n').replace('y=', 'y\n=')],
  ['quoting', CLEAN.replace(/^/gm, '> ')],
  ['a code fence', `\`\`\`\n${CLEAN}\n\`\`\``],
  ['hard spaces and tabs', CLEAN.replaceAll('  ', '\t').replaceAll(' ', '\u00a0')],
  ['a long dash', CLEAN.replace('-', '–')],
  ['a true minus', CLEAN.replace('-', '−')],
  ['spaces round the signs', CLEAN.replaceAll('=', ' = ')],
  ['commas', CLEAN.replace('240 ', '240, ').replace('  seed', '; seed')],
  ['full-width digits', CLEAN.replace('240', '２４０')],
  ['unseen marks', CLEAN.replace('seed', '\u200ese\u00aded')],
  [
    'fields in another order, and a comment',
    CLEAN.replace('x=-78 y=215', 'y=215 x=-78').replace('150', '150 # seed x=0'),
  ],
])('text with %s gives the same stage', (_, text) => {
  expect(writeStage(parseStage(text))).toBe(CLEAN);
});

test.each([
  ['', 'Line 1: Begin with a land: town, coast, desert, peaks, aurora.'],
  ['\nmoon\n200 120', 'Line 2: Begin with a land: town, coast, desert, peaks, aurora.'],
  ['town', 'Line 1: A gate’s height and opening must follow.'],
  ['town\n200 120 cloud x=0', 'Line 2: “cloud” does not belong here.'],
  ['town\nseed x=0 y=200', 'Line 2: “seed” does not belong here.'],
  ['town\n200 120\n200 20', 'Line 3: opening needs a whole number from 80 to 200.'],
  ['town\n200\n200 120', 'Line 2: opening needs a whole number from 80 to 200.'],
  ['town\n200 120 130', 'Line 2: opening needs a whole number from 80 to 200.'],
  ['town\n20o 120', 'Line 2: y needs a whole number from 90 to 340.'],
  ['town\n200.5 120', 'Line 2: y needs a whole number from 90 to 340.'],
  ['town\n200 120 seed x=0', 'Line 2: seed y needs a whole number from 20 to 390.'],
  ['town\n200 120 seed y=200\nx=', 'Line 3: seed x needs a whole number from -128 to 127.'],
  ['town\n200 120 seed x=0 y=200 z=1', 'Line 2: “z=1” does not belong here.'],
  ['town\n200 120 seed x=0 y=200 x=1', 'Line 2: “x=1” does not belong here.'],
  [`town${'\n200 120'.repeat(70)}`, 'Line 62: This stage has too many gates: the limit is 60.'],
])('%j is refused with its line', (text, message) => {
  expect(faultIn(text)).toBe(message);
});

test.each([
  ['five pieces at a gate', `200 120 ${'seed x=0 y=200 '.repeat(4)} spring pull=9 lead=99`, 2],
  ['two whirlwinds at a gate', `200 120 ${'whirlwind x=0 y=200 pull=50 '.repeat(2)}\n200 120`, 2],
])('a stage with %s is refused', (_, rows, line) => {
  expect(faultIn(`town\n${rows}`)).toContain(
    `Line ${line}: This stage has too many pieces at one gate: the limit is 4`,
  );
});

test('pieces that overlap are refused for that, and not for their number', () => {
  const night = '\n200 120 lantern gates=2 radius=90';
  expect(faultIn(`town${night}${night}`)).toMatch(/^Line 3: Two pieces of one kind overlap/);
});

test('a stage reads the same as one paragraph, wrapped at any width', () => {
  const paragraph = CLEAN.replace(/\s+/g, ' ');
  for (let width = 15; width < paragraph.length; width++) {
    const wrapped = paragraph.replace(new RegExp(`(.{1,${width}})( |$)`, 'g'), '$1\n');
    expect(writeStage(parseStage(wrapped)), wrapped).toBe(CLEAN);
  }
});

test('a million spaces in a line mean no more than one', () => {
  const spaced = (gap) => parseStage(`town\n200${gap}120 seed x${gap}=${gap}0,${gap}y=200`);
  expect(spaced(' '.repeat(1e6))).toEqual(spaced(' '));
});
