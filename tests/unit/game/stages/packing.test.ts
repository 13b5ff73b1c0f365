import fc from 'fast-check';
import { expect, test } from 'vitest';
import { judge } from '../../../../src/game/flight/judge.ts';
import { orRefusal, Refusal } from '../../../../src/game/input/refusal.ts';
import { BitReader, BitWriter } from '../../../../src/game/link/bits.ts';
import { stageCourse } from '../../../../src/game/modes/journey.ts';
import { packStage, unpackStage } from '../../../../src/game/stages/packing.ts';
import { KINDS } from '../../../../src/game/stages/pieces/index.ts';
import { MOST_GATES } from '../../../../src/game/stages/stage.ts';
import { parseStage, writeStage } from '../../../../src/game/stages/text.ts';
import { anyStage } from '../../../support/any-stage.ts';
import { courseWith } from '../../../support/stages.ts';

const reasonOf = (attempt) => orRefusal(attempt).reason;

test('any stage can be flown, to an end', () => {
  const taps = Array.from({ length: 300 }, (_, i) => 70 * i);
  fc.assert(
    fc.property(anyStage, (stage) => {
      const { finished, ticks } = judge(stageCourse(stage), taps);
      expect(finished || ticks > taps.at(-1)).toBe(true);
    }),
    { numRuns: 12 },
  );
});

test('twenty gates take under 60 characters, and a piece about five more', () => {
  const pieces = Object.entries(KINDS)
    .slice(0, 10)
    .map(([kind, { fields }], gate) => ({
      kind,
      gate,
      ...Object.fromEntries(Object.entries(fields).map(([name, [low]]) => [name, low])),
    }));
  expect(packStage({ ...courseWith('', 20).stage, pieces }).length).toBeLessThan(60 + 5 * pieces.length);
});

test('a damaged name is refused, or is the one name of another stage', () => {
  const { name } = courseWith('seed x=0 y=200 pad x=-90 y=300 rise=100');
  for (let at = 0; at <= name.length; at++) {
    for (const put of ['', 'A', '_', 'g', 'é']) {
      const damaged = name.slice(0, at) + put + name.slice(at + 1);
      const stage = orRefusal(() => unpackStage(damaged));
      if (!(stage instanceof Refusal)) expect(packStage(stage)).toBe(damaged);
    }
  }
});

test('a refusal gives the cause', () => {
  const { stage, name } = courseWith('seed x=0 y=200');
  const tooLong = new BitWriter();
  tooLong.bits(0, 4);
  tooLong.number(MOST_GATES + 1);
  expect(orRefusal(() => unpackStage(tooLong.finish()))).toMatchObject({
    reason: 'too-many-gates',
    limit: 60,
  });
  expect(reasonOf(() => packStage({ ...stage, pieces: Array(101).fill(stage.pieces[0]) }))).toBe(
    'too-many-pieces',
  );
  expect(reasonOf(() => unpackStage(name.slice(0, -2)))).toBe('not-a-stage');
  expect(reasonOf(() => unpackStage(`_${name}`))).toBe('link-newer');
});

test('a new shape or kind marks a name with land 15, which an earlier release calls newer', () => {
  const landCode = (row) => new BitReader(packStage(parseStage(`peaks\n${row}`))).bits(4);
  expect(
    ['200 120', '200 120 seed x=0 y=200', '200 sky', '200 120 tide gates=1 height=40'].map(landCode),
  ).toEqual([3, 3, 15, 15]);
});

test('in packing 2, an unknown land, shape or kind is newer, and a stage that fits packing 1 is refused', () => {
  const reasonFor = (land, shape, kind?) => {
    const writer = new BitWriter();
    for (const [value, width] of [
      [15, 4],
      [land, 4],
      [1, 8],
      [shape, 3],
      [99, 8],
      [9, 7],
      [kind ? 1 : 0, 8],
    ])
      writer.bits(value, width);
    if (kind) writer.bits(kind, 6);
    return reasonOf(() => unpackStage(writer.finish()));
  };
  expect([reasonFor(0, 2), reasonFor(15, 2), reasonFor(0, 7), reasonFor(0, 2, 63), reasonFor(0, 0)]).toEqual([
    undefined,
    'link-newer',
    'link-newer',
    'link-newer',
    'not-a-stage',
  ]);
});

test('a title is cleaned, and one past any name’s length is refused', () => {
  const { name } = courseWith('');
  expect(unpackStage(`${name}.a.b\u202e\n${'c'.repeat(30)}`).title).toBe(`a.b ${'c'.repeat(12)}`);
  expect(reasonOf(() => unpackStage(`${name}.${'c'.repeat(65)}`))).toBe('stage-out-of-range');
  expect(reasonOf(() => unpackStage(`${name}.`))).toBe('not-a-stage');
});

test('any stage goes through its text unchanged, but for the title', () => {
  fc.assert(
    fc.property(
      anyStage,
      ({ title: _, ...stage }) => void expect(parseStage(writeStage(stage))).toEqual(stage),
    ),
  );
});
