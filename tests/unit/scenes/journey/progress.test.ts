import { expect, test } from 'vitest';
import { journey } from '../../../../src/game/modes/journey.ts';
import { BIRDS } from '../../../../src/game/progress/birds.ts';
import { HATCHLINGS } from '../../../../src/game/progress/story.ts';
import { courseKey, NO_RECORD } from '../../../../src/game/save/courses.ts';
import { EMPTY_SAVE } from '../../../../src/game/save/save.ts';
import { JOURNEY } from '../../../../src/game/stages/journey/index.ts';
import { JOURNEY_LANDS, LAST_STAGES } from '../../../../src/game/stages/journey/lands.ts';
import { HOME } from '../../../../src/scenes/go-to-stage.ts';
import { isNewVersion, nextStop } from '../../../../src/scenes/journey/progress.ts';
import { fixture } from '../../../support/runs.ts';

const withFeathers = (...bits) => ({
  ...EMPTY_SAVE,
  feathers: Object.fromEntries(bits.map((each, index) => [JOURNEY[index].id, each])),
});

test('Play leads to the next stage, then to the first with a feather left, and at last home', () => {
  const all = JOURNEY.map(() => 7);
  expect([[], [1, 7], all.with(4, 3), all].map((bits) => nextStop(withFeathers(...bits)))).toEqual([
    1,
    3,
    5,
    HOME,
  ]);
});

test('each land hatches its own bird, with its last stage', () => {
  expect(HATCHLINGS.map(({ look }) => BIRDS[look])).toEqual(
    JOURNEY_LANDS.map(({ bird }, land) => ({ id: bird, feat: 'stages', needs: LAST_STAGES[land] })),
  );
});

test('a stage is marked as new from when its earlier version was flown until it is flown itself, at any speed', () => {
  const earlier = JSON.parse(fixture('journey-9ae43b4.json'));
  const markedAfter = (...flights) => {
    const keys = flights.map(([name, speed]) => courseKey({ mode: journey, name }, speed));
    const save = { ...EMPTY_SAVE, courses: Object.fromEntries(keys.map((key) => [key, NO_RECORD])) };
    return JOURNEY.filter((_, index) => isNewVersion(save, index + 1)).map(({ id }) => id);
  };
  const before = [
    [earlier['first-flight'], 100],
    [earlier.limbo, 100],
  ];
  const { name } = JOURNEY.find(({ id }) => id === 'limbo');
  expect([markedAfter(), markedAfter(...before), markedAfter(...before, [name, 70])]).toEqual([
    [],
    ['limbo'],
    [],
  ]);
});
