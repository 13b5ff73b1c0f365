import { expect, test } from 'vitest';
import { journeyCourse } from '../../../../src/game/modes/journey.ts';
import { eggGuardedOn, freedBefore, HATCHLINGS, rescuedBy } from '../../../../src/game/progress/story.ts';
import { EMPTY_SAVE } from '../../../../src/game/save/save.ts';
import { JOURNEY, STAGES } from '../../../../src/game/stages/journey/index.ts';
import { isGiant } from '../../../../src/game/stages/pieces/index.ts';
import { ring } from '../../../support/giants.ts';

const finishedTo = (number) => ({ ...EMPTY_SAVE, feathers: { [JOURNEY[number - 1].id]: 1 } });
const [first, second] = HATCHLINGS;

test('each stolen egg is guarded on one stage, and that stage has a giant', () => {
  const guarded = STAGES.map((_, index) => journeyCourse(index + 1)).filter((course) => eggGuardedOn(course));
  expect(guarded.map(eggGuardedOn)).toEqual(HATCHLINGS.map(({ look }) => look));
  expect(guarded.every(({ stage }) => stage.pieces.some(isGiant))).toBe(true);
});

test('a bird flies along only once it is freed, and only on the stages after its own', () => {
  const freed = (finished, number) => freedBefore(finishedTo(finished), journeyCourse(number));
  expect(freed(first.needs, first.needs + 1)).toEqual([first.look]);
  expect(freed(second.needs, second.needs)).toEqual([first.look]);
  expect(freed(first.needs - 1, second.needs + 1)).toEqual([]);
  expect(freedBefore(finishedTo(JOURNEY.length), ring('crane', 1, [1]))).toEqual([]);
});

test('a giant’s stage is cheered for its own captive, the last for all five, and any other for none', () => {
  const looks = HATCHLINGS.map(({ look }) => look);
  const [first, last] = [HATCHLINGS[0].needs, HATCHLINGS.at(-1).needs];
  expect([1, first, last, last + 1].map(rescuedBy)).toEqual([[], [looks[0]], looks, []]);
});
