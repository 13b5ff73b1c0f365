import { expect, test } from 'vitest';
import { dateOfDay, dayOfDate } from '../../../../src/game/calendar/dates.ts';
import { MODES } from '../../../../src/game/modes/index.ts';
import { stageCourse } from '../../../../src/game/modes/journey.ts';
import { daily20 } from '../../../../src/game/retired-dailies/modes.ts';
import { createCourse } from '../../../../src/game/rules/course.ts';
import { restartPoint } from '../../../../src/game/rules/restart-point.ts';
import { SHAPES } from '../../../../src/game/stages/gate.ts';
import { KINDS } from '../../../../src/game/stages/pieces/index.ts';
import { parseStage } from '../../../../src/game/stages/text.ts';
import { flightsHash, gapsHash, solidsHash, ticksHash, worldHash } from '../../../support/golden.ts';
import { fixture } from '../../../support/runs.ts';
import { courseWith } from '../../../support/stages.ts';

/** A failure here means that released links and saves would score differently. Never update a hash. */
const frozen = JSON.parse(fixture('rules-stages-v1.json'));

const second = JSON.parse(fixture('rules-stages-v2.json'));
const third = JSON.parse(fixture('rules-stages-v3.json'));
const fourth = JSON.parse(fixture('rules-stages-v4.json'));
const fifth = JSON.parse(fixture('rules-stages-v5.json'));
const hashesOf = (courses) => ({
  gaps: gapsHash(courses),
  ticks: ticksHash(courses),
  world: worldHash(courses.slice(0, 7)),
  flights: flightsHash(courses),
});

test('every mode and kind of piece is frozen, and none has gone', () => {
  expect(
    Object.fromEntries(MODES.filter((mode) => mode.crashCost !== 'run').map(({ id, code }) => [id, code])),
  ).toEqual({ ...frozen.codes, migration: 5, dailyMix: 6, dailyStage: 7 });
  expect(Object.keys(KINDS)).toEqual(
    [frozen, second, third, fourth, fifth].flatMap(({ pieces }) => Object.keys(pieces)),
  );
  expect(SHAPES).toEqual(Object.keys(second.shapes));
});

test.each(Object.entries(frozen.pieces))(
  '%s packs and flies as it was released',
  (_, { text, name, hashes }) => {
    const course = courseWith(text);
    expect({ name: course.name, hashes: hashesOf(Array(40).fill(course)) }).toEqual({ name, hashes });
  },
);

test.each(
  Object.entries({
    ...second.shapes,
    ...second.pieces,
    ...third.pieces,
    ...fourth.pieces,
    ...fourth.attacks,
    ...fifth.pieces,
  }),
)('%s packs and flies as it was released, in packing 2', (_, { text, name, hashes }) => {
  const course = stageCourse(parseStage(text));
  expect({
    name: course.name,
    hashes: { ...hashesOf(Array(8).fill(course)), solids: solidsHash([course]) },
  }).toEqual({ name, hashes });
});

test.each(Object.entries(third.restarts))(
  'on the %s sample, a bird restarts as it was released',
  (kind, waits) => {
    const course = stageCourse(parseStage(third.pieces[kind].text));
    const points = course.stage.gates.map((_, gate) => restartPoint(course, gate));
    expect(points.map(({ form, y, direction }) => `${form.name} ${y} ${direction}`).join(', ')).toBe(waits);
  },
);

test('the Daily has the stages and the runs that it was released with', () => {
  const dates = Array.from({ length: 70 }, (_, i) => dateOfDay(dayOfDate('2027-01-01') + 53 * i));
  expect(hashesOf(dates.map((date) => createCourse(daily20, date)))).toEqual(frozen.daily20);
});
