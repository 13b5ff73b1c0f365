import fc from 'fast-check';
import { expect, test } from 'vitest';
import { createRandom } from '../../../../src/engine/random.ts';
import { parseStage, writeStage } from '../../../../src/game/stages/text.ts';
import { SAMPLE } from '../../../../src/game/workshop/drafts.ts';
import { drawn, scribble } from '../../../../src/game/workshop/drawing.ts';
import { withGiant } from '../../../../src/game/workshop/rows.ts';
import { isPassable } from '../../../support/stages.ts';

const one = parseStage('town\n200 120 fork seed x=-78 y=180');
const heights = ({ gates }) => gates.map(({ y }) => y);
const line = (...points) => points.map(([x, y]) => ({ x, y }));

test('gates lie along the line, however few its points and whichever way it was drawn', () => {
  const points = line([0, 200], [4, 280]);
  expect(heights(drawn(one, points))).toEqual([200, 220, 240, 260, 280]);
  expect(drawn(one, points.toReversed())).toEqual(drawn(one, points));
});

test('a gate that is drawn over keeps its shape, and its pieces move with it', () => {
  expect(writeStage(drawn(one, line([0, 250])))).toBe('town\n250 120 fork  seed x=-78 y=230');
});

test('a line that begins past the end is joined to it, and one past the limit stops there', () => {
  expect(heights(drawn(one, line([3, 390])))).toEqual([200, 270, 340, 340]);
  expect(drawn(one, line([0, 200], [99, 200])).gates).toHaveLength(60);
});

test('a giant’s sky is not drawn over', () => {
  const { stage } = withGiant(one, 0, 'whale');
  expect(heights(drawn(stage, line([0, 100], [9, 100]))).slice(1)).toEqual(heights(stage).slice(1));
});

test('any scrawl and any scribble on a new stage can be flown', () => {
  const scrawl = fc.array(fc.integer({ min: 0, max: 400 }), { minLength: 10, maxLength: 10 });
  fc.assert(
    fc.property(scrawl, (ys) => isPassable(drawn(SAMPLE, line(...ys.entries())))),
    { numRuns: 8 },
  );
  expect(isPassable(drawn(SAMPLE, scribble(0, 20, createRandom(1))))).toBe(true);
});
