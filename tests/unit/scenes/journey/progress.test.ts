import { expect, test } from 'vitest';
import { journey } from '../../../../src/game/modes/journey.ts';
import { BIRDS } from '../../../../src/game/progress/birds.ts';
import { opensBonus } from '../../../../src/game/progress/feathers.ts';
import { HATCHLINGS } from '../../../../src/game/progress/story.ts';
import { courseKey, NO_RECORD } from '../../../../src/game/save/courses.ts';
import { EMPTY_SAVE } from '../../../../src/game/save/save.ts';
import { FLIGHT_HOME, JOURNEY, STAGES } from '../../../../src/game/stages/journey/index.ts';
import { JOURNEY_LANDS, LAST_STAGES } from '../../../../src/game/stages/journey/lands.ts';
import { HOME } from '../../../../src/scenes/go-to-stage.ts';
import { isNewBonus, isNewVersion, nextStop } from '../../../../src/scenes/journey/progress.ts';
import { fixture } from '../../../support/runs.ts';

const withFeathers = (...bits) => ({
  ...EMPTY_SAVE,
  feathers: Object.fromEntries(bits.map((each, index) => [JOURNEY[index].id, each])),
});

const flown = (save, name) => ({
  ...save,
  courses: { [courseKey({ mode: journey, name }, 100)]: NO_RECORD },
});

test('Play leads to the next stage, then home, and after that flight to the first feather left', () => {
  const all = JOURNEY.map(() => 7);
  const saves = [[], [1, 7], all.with(4, 3), all].map((bits) => withFeathers(...bits));
  expect(saves.map(nextStop)).toEqual([1, 3, HOME, HOME]);
  expect(saves.map((save) => nextStop(flown(save, FLIGHT_HOME.name)))).toEqual([1, 3, 5, HOME]);
});

test('a bonus stage is news from the feather that opens it until it is tried', () => {
  const bonus = JOURNEY.length + 1;
  const [shut, open] = [withFeathers(7, 7, 7), withFeathers(7, 7, 7, 1)];
  const tried = flown(open, STAGES[bonus - 1].name);
  expect([shut, open, tried].map((save) => isNewBonus(save, bonus))).toEqual([false, true, false]);
  expect([opensBonus(EMPTY_SAVE, shut), opensBonus(shut, open), opensBonus(open, tried)]).toEqual([
    false,
    true,
    false,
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
