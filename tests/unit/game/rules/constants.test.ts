import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { MODES } from '../../../../src/game/modes/index.ts';
import { gapsHash, goldenCourses, ticksHash } from '../../../support/golden.ts';

/** A failure here means that released links and saves would score differently. Never update a hash. */
const frozen = JSON.parse(readFileSync('tests/fixtures/rules-v1.json', 'utf8'));

test('every mode is frozen, and none has gone', () => {
  expect(MODES.filter((mode) => mode.crashCost === 'run').map(({ id }) => id)).toEqual(Object.keys(frozen));
});

test.each(MODES.filter((mode) => mode.crashCost === 'run'))(
  '$id has the code, the gaps and the runs that it was released with',
  (mode) => {
    const courses = goldenCourses(mode);
    expect({ code: mode.code, gaps: gapsHash(courses), ticks: ticksHash(courses) }).toEqual(frozen[mode.id]);
  },
);
