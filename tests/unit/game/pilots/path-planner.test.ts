import { expect, test } from 'vitest';
import { flights, median, perfectShare } from '../../../../scripts/tuning/measure.ts';
import { expert, listener } from '../../../../scripts/tuning/players.ts';
import { stageCourse } from '../../../../src/game/modes/journey.ts';
import { corridorOf } from '../../../../src/game/pilots/corridor.ts';
import { gateDistance } from '../../../../src/game/rules/gates.ts';
import { parseStage } from '../../../../src/game/stages/text.ts';

const courseOf = (rows) => stageCourse(parseStage(`town\n230 sky\n230 sky\n${rows}\n230 sky`));
const wasps = (x, y, count) => `wasps x=${x} y=${y} count=${count} angle=90 travel=0 phase=0`;

test('at a fork the safe way is the wide one, and the way for seeds is the other', () => {
  const course = courseOf('250 140 fork seed x=0 y=84');
  const [safe, rich] = [false, true].map((seeksSeeds) => corridorOf(course, seeksSeeds)(gateDistance(2)));
  expect([Math.abs(safe - 250), Math.abs(rich - 84)].map((off) => off <= 8)).toEqual([true, true]);
  expect(perfectShare([course], 20)).toBeGreaterThan(0.7);
});

test('an expert and a listener find their way over one still wall and under the next', () => {
  const course = courseOf(`200 sky ${wasps(-50, 290, 8)}\n240 sky\n240 sky ${wasps(-60, 120, 8)}`);
  expect([expert, listener()].map((player) => median(flights(player, [course], 7)))).toEqual([0, 0]);
});
