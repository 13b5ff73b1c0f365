import { expect, test } from 'vitest';
import { solveCommand } from '../../../scripts/support/solve-command.ts';
import { journeyCourse } from '../../../src/game/modes/journey.ts';
import { replay } from '../../../src/game/rules/run.ts';
import { piecesOf } from '../../../src/game/stages/pieces/index.ts';

const onStage = (number, ...more) => solveCommand(['--mode', 'journey', '--course', `${number}`, ...more]);

test.each([1, 2])('with no --gates, its run of stage %i takes every seed', (number) => {
  const course = journeyCourse(number);
  const { score, seeds } = replay(course, onStage(number).flaps);
  expect([score, seeds.length]).toEqual([course.gates, piecesOf(course.stage.pieces, 'seed').length]);
});

test('it flies part of a stage, and refuses more gates than the stage has', () => {
  const { gates } = journeyCourse(2);
  expect(onStage(2, '--gates', '3').score).toBeLessThan(gates);
  expect(() => onStage(2, '--gates', `${gates + 1}`)).toThrow(`from 0 to ${gates}.`);
});
