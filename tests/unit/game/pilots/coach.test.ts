import { expect, test } from 'vitest';
import { between, createRandom } from '../../../../src/engine/random.ts';
import { classic } from '../../../../src/game/modes/classic.ts';
import { stageCourse } from '../../../../src/game/modes/journey.ts';
import { rush } from '../../../../src/game/modes/rush.ts';
import { advise, besidePipesAt } from '../../../../src/game/pilots/coach.ts';
import { solve } from '../../../../src/game/pilots/solver.ts';
import { CRASHED } from '../../../../src/game/rules/bird-state.ts';
import { gapY } from '../../../../src/game/rules/course.ts';
import { gateDistance, nearestGate } from '../../../../src/game/rules/gates.ts';
import { copyRun, fly, replay } from '../../../../src/game/rules/run.ts';
import { parseStage } from '../../../../src/game/stages/text.ts';
import { courseNamed, flown } from '../../../support/runs.ts';

function adviceFor(flyer) {
  const thinking = advise(flyer);
  for (;;) {
    const { done, value } = thinking.next();
    if (done) return value;
  }
}

test.each([classic, rush])('changing the marked flap as the words say clears the gate in $id', (mode) => {
  const random = createRandom(1);
  let advised = 0;
  for (let i = 0; i < 300; i++) {
    const course = courseNamed(`coach ${i}`, mode);
    const flyer = flown(
      course,
      solve(course, 20).map((tick) => tick && tick + Math.round(between(random, -7, 7))),
    );
    const { fault, wrong, right, better } = adviceFor(flyer);
    const gate = nearestGate(flyer.run.distance);
    const isHigh = flyer.run.y < gapY(course, gate, flyer.run.distance);
    expect(isHigh ? ['early', 'extra', 'high'] : ['late', 'missing', 'low']).toContain(fault);
    if (!wrong && !right) continue;
    advised++;
    const changed = [...flyer.flaps.filter((tick) => tick !== wrong), right ?? []]
      .flat()
      .sort((a, b) => a - b);
    const later = better.flaps.filter((tick) => tick > Math.max(changed.at(-1), flyer.run.tick));
    const run = replay(course, [...changed, ...later]);
    expect(run.distance).toBeGreaterThanOrEqual(gateDistance(gate) + 36);
    expect(fault).toBe(wrong && right ? (right > wrong ? 'early' : 'late') : wrong ? 'extra' : 'missing');
  }
  expect(advised).toBeGreaterThan(200);
});

test('a bird that was left to fall needed one more flap', () => {
  for (const flaps of [[0], [0, 25], [0, 60, 120]])
    expect(adviceFor(flown(courseNamed('falling'), flaps)).fault).toBe('missing');
});

test('a player who taps without aiming is always shown a way through', () => {
  const random = createRandom(2);
  for (let i = 0; i < 300; i++) {
    const beat = between(random, 20, 85);
    const taps = Array.from({ length: 60 }, (_, n) => n && Math.round(n * beat + between(random, -8, 8)));
    const { from, flaps, goal } = adviceFor(flown(courseNamed(`tapper ${i}`), taps)).better;
    expect(fly(copyRun(from), flaps).distance).toBeGreaterThanOrEqual(goal);
  }
});

test('a bird that drops onto a fork’s island from the upper gap was too low, though it is above the main gap', () => {
  const course = stageCourse(parseStage('town\n270 120 fork\n230 140'));
  const flaps = solve(stageCourse(parseStage('town\n128 96\n230 140')), 1).filter(
    (tick) => tick < gateDistance(0) - 50,
  );
  const flyer = flown(course, flaps);
  expect(flyer.run.y).toSatisfy((y) => y > 140 && y < 186);
  expect(['late', 'missing', 'low']).toContain(adviceFor(flyer).fault);
});

/** Crashes of a player who taps on a beat, and what the coach says of each. */
function* aimlessCrashes(text, count) {
  const random = createRandom(3);
  const course = stageCourse(parseStage(text));
  const wayIn = solve(course, course.gates).filter((tick) => tick <= gateDistance(0));
  for (let i = 0; i < count; i++) {
    const beat = between(random, 25, 170);
    const taps = Array.from({ length: 20 }, (_, n) => Math.round((n + 1) * beat + between(random, -8, 8)));
    const flyer = flown(course, [...wayIn, ...taps.map((tick) => tick + wayIn.at(-1))]);
    if (flyer.run.ending === CRASHED) yield { crash: flyer.run, ...adviceFor(flyer) };
  }
}

test('“too low” and “too high” say which way the better line goes, even if it takes a fork’s other gap', () => {
  const crashes = [...aimlessCrashes('town 230 sky 240 150 fork 230 sky', 150)].filter(
    ({ fault, better }) => better && ['low', 'high'].includes(fault),
  );
  const said = crashes.map(({ fault }) => fault);
  const shown = crashes.map(({ crash, better }) =>
    fly(copyRun(better.from), better.flaps, crash.tick).y < crash.y ? 'low' : 'high',
  );
  expect(new Set(said).size).toBe(2);
  expect(said).toEqual(shown);
});

test.each([
  ['rocket', 'missingTurn', '150 130 280 130 160 130'],
  ['diver', 'missingDive', '150 120 280 120 160 120'],
  [
    'bat',
    'missingTurn',
    '230 200 230 200 spikes x=-78 height=40 count=3 230 200 spikes x=-78 height=-40 count=3',
  ],
])('a %s that crashes is shown a way through, and is never told to flap', (form, missing, rows) => {
  const text = `town 230 sky ${form} gates=9 230 sky ${rows} 230 sky`;
  const course = stageCourse(parseStage(text));
  const flaps = solve(course, course.gates);
  const stoppingShort = flaps
    .filter((last) => last > gateDistance(0))
    .map((last) => flown(course, flaps.slice(0, flaps.indexOf(last))))
    .filter(({ run }) => run.ending === CRASHED);
  const faults = stoppingShort.map((flyer) => adviceFor(flyer).fault);
  expect([faults.includes(missing), faults.includes('missing')]).toEqual([true, false]);
  for (const { better } of aimlessCrashes(text, 30))
    expect(fly(copyRun(better.from), better.flaps).distance).toBeGreaterThanOrEqual(better.goal);
});

test('a line through a gap is drawn through that gap, wherever its pipes have since moved', () => {
  const course = stageCourse(parseStage('town 230 sky 230 104 slide travel=70 period=320 phase=0 230 sky'));
  const flyer = flown(course, 3);
  const waitsAt = gateDistance(0);
  const clearances = Array.from({ length: 80 }, (_, i) => {
    const { distance, y } = flyer.runAt(gateDistance(1) - 40 + i);
    const shown = besidePipesAt(course, waitsAt, { x: distance, y });
    return Math.abs(shown.y - gapY(course, 1, waitsAt));
  });
  expect(Math.max(...clearances)).toBeLessThan(52);
  expect(besidePipesAt(course, waitsAt, { x: waitsAt, y: 250 }).y).toBe(250);
});
