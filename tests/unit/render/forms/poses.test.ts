import { expect, test } from 'vitest';
import { costumes } from '../../../../scripts/assets/forms/costumes.ts';
import { stageCourse } from '../../../../src/game/modes/journey.ts';
import { solve } from '../../../../src/game/pilots/solver.ts';
import { TICKS_PER_SECOND } from '../../../../src/game/rules/constants.ts';
import { gateDistance } from '../../../../src/game/rules/gates.ts';
import { restartPoint } from '../../../../src/game/rules/restart-point.ts';
import { fly, startRun } from '../../../../src/game/rules/run.ts';
import { parseStage } from '../../../../src/game/stages/text.ts';
import { stretchesBetween } from '../../../../src/render/forms/changes.ts';
import { formPose } from '../../../../src/render/forms/poses.ts';

const sprites = costumes();
const courseWith = (form) =>
  stageCourse(parseStage(`town\n230 sky\n230 sky ${form} gates=3\n${'230 sky\n'.repeat(5)}`));
const poseOf = (run, isWaiting = false, isCalm = true) =>
  formPose(
    { ...run, sincePress: (run.tick - run.lastFlap) / TICKS_PER_SECOND, isWaiting },
    run.tick / 100,
    isCalm,
  );
const scaleOf = ({ more }) => more.match(/-?[\d.]+/g).map(Number);

/** So many ticks after the change, with presses at these ticks after it. */
function flown(form, ticks, ...presses) {
  const [course, change] = [courseWith(form), gateDistance(1)];
  const flaps = [
    ...solve(course, 2).filter((tick) => tick < change - 20),
    ...presses.map((tick) => change + tick),
  ];
  return fly(startRun(course), flaps, change + ticks);
}

test.each(['rocket', 'diver', 'bat'])(
  'the %s’s costume is worn from its gate to its last, in frames that exist',
  (form) => {
    const course = courseWith(form);
    const flaps = solve(course, course.gates);
    const worn = [];
    for (const run = startRun(course); !fly(run, flaps, run.tick + 1).ending; ) {
      const { sprite, frame } = poseOf(run)?.costume ?? {};
      if (sprite && frame > 0 && sprites[sprite][frame] && sprite.startsWith(form)) worn.push(run.tick);
    }
    expect([worn[0], worn.length]).toEqual([gateDistance(1) + 1, gateDistance(4) - gateDistance(1)]);
  },
);

test('a rocket points the way that it flies, and while it waits, the way that a press will send it', () => {
  expect(poseOf(flown('rocket', 40)).tilt).toBeLessThan(-30);
  expect(poseOf(flown('rocket', 70, 40)).tilt).toBeGreaterThan(30);
  const waiting = restartPoint(courseWith('rocket'), 3);
  const { tilt } = poseOf(waiting, true);
  expect(Math.sign(tilt)).toBe(Math.sign(fly(waiting, [waiting.tick], waiting.tick + 1).velocity));
});

test('a diver’s nose is down as it dives, and up as it floats', () => {
  expect(poseOf(flown('diver', 85, 80)).tilt).toBeGreaterThan(30);
  expect(poseOf(flown('diver', 100)).tilt).toBeLessThan(-20);
});

test('a bat runs upright on the floor, and upside down on the roof', () => {
  const [floor, roof] = [flown('bat', 200), flown('bat', 300, 200)];
  expect([floor, roof].map((run) => [run.isResting, scaleOf(poseOf(run))[1]])).toEqual([
    [true, 1],
    [true, -1],
  ]);
  const steps = [200, 208, 216, 224].map((ticks) => poseOf(flown('bat', ticks)).costume.frame);
  expect(new Set(steps).size).toBe(4);
});

test('a bird that changes back leaps with its nose up, however long ago it pressed', () => {
  const run = flown('bat', gateDistance(4) - gateDistance(1) + 10);
  expect([run.form.name, poseOf(run).tilt]).toEqual(['bird', -20]);
});

test('a new costume swells, but not under reduced motion', () => {
  const run = flown('bat', 2);
  expect(scaleOf(poseOf(run, false, false))[0]).toBeGreaterThan(1.2);
  expect(scaleOf(poseOf(run, false, true))[0]).toBe(1);
});

test('stretches that meet are one, and the last ends at the finish', () => {
  const course = stageCourse(
    parseStage('town\n230 sky\n230 sky bat gates=1\n230 sky bat gates=1\n230 sky diver gates=9\n230 sky'),
  );
  expect(stretchesBetween(course, -2, 7).map(Object.values)).toEqual([
    ['bird', -2, 1],
    ['bat', 1, 3],
    ['diver', 3, 4],
    ['bird', 4, 7],
  ]);
});
