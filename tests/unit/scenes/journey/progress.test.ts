import { expect, test } from 'vitest';
import { BIRDS } from '../../../../src/game/progress/birds.ts';
import { EMPTY_SAVE } from '../../../../src/game/save/save.ts';
import { JOURNEY } from '../../../../src/game/stages/journey/index.ts';
import { JOURNEY_LANDS, LAST_STAGES } from '../../../../src/game/stages/journey/lands.ts';
import { HOME } from '../../../../src/scenes/go-to-stage.ts';
import { HATCHLINGS, nextStop } from '../../../../src/scenes/journey/progress.ts';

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
