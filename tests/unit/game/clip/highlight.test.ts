import { expect, test } from 'vitest';
import { completed } from '../../../../src/engine/slices.ts';
import { findingHighlight } from '../../../../src/game/clip/highlight.ts';
import { stageCourse } from '../../../../src/game/modes/journey.ts';
import { solve } from '../../../../src/game/pilots/solver.ts';
import { GIANT_HIT, GRAZED } from '../../../../src/game/rules/bird-state.ts';
import { replay, startRun, step } from '../../../../src/game/rules/run.ts';
import { fightStage } from '../../../../src/game/stages/giants/fights.ts';
import { parseStage } from '../../../../src/game/stages/text.ts';
import { castAmong, highlightAmong } from '../../../support/highlights.ts';
import { birdOn, courseNamed, goingForEggs } from '../../../support/runs.ts';

const course = courseNamed('highlight');
const of = (on, flaps) => highlightAmong(on, birdOn(on, 1, { flaps }));

/** Each tick with that event, and the clearance just before it. */
function noted(on, flaps, event) {
  const found = [];
  for (const run = startRun(on); !run.ending; ) {
    const { clearance } = run;
    if (step(run, flaps.includes(run.tick)) & event) found.push({ tick: run.tick, clearance });
  }
  return found;
}

/** Flights through six gates, each a little early or late from some flap on. */
const nudged = () => {
  const flaps = solve(course, 6);
  return flaps
    .slice(1, -4)
    .flatMap((_, index) =>
      [-9, -7, -5, 5, 7, 9].map((by) => flaps.map((tick, at) => (at > index ? tick + by : tick))),
    );
};

test('with nothing better, it is the crash or the finish', () => {
  expect(of(course, [0])).toMatchObject({ kind: 'crash', run: { tick: replay(course, [0]).tick } });
  const stage = stageCourse(parseStage('town\n220 160\n220 160'));
  expect(of(stage, solve(stage, 2))).toMatchObject({ kind: 'finish', run: { score: 2 } });
});

test('the closest graze beats the crash, unless it was not close', () => {
  const kinds = nudged().flatMap((flaps) => {
    const [closest] = noted(course, flaps, GRAZED).sort(
      (a, b) => a.clearance - b.clearance || b.tick - a.tick,
    );
    if (!closest) return [];
    const { kind, run } = of(course, flaps);
    expect([kind, run.tick]).toEqual(
      closest.clearance <= 2 ? ['graze', closest.tick] : ['crash', replay(course, flaps).tick],
    );
    return kind;
  });
  expect(new Set(kinds)).toEqual(new Set(['graze', 'crash']));
});

test('the last friend to be overtaken is chosen, and none who tied or flew further', () => {
  const [me, tied] = [birdOn(course, 6), birdOn(course, 6, { tag: 99 })];
  const passed = birdOn(course, 4);
  expect(highlightAmong(course, me, birdOn(course, 2), passed, tied, birdOn(course, 8))).toMatchObject({
    kind: 'overtake',
    friend: { name: 'Bird 4' },
    run: { tick: replay(course, passed.flaps).tick, ending: 0 },
  });
  expect(highlightAmong(course, me, tied).kind).toBe('crash');
});

test('a knock-out is its last blow, and a giant that is left standing has only taken one', () => {
  const fight = stageCourse(fightStage('town', 'crane', 1, [1, 2]));
  const flaps = goingForEggs(fight, fight.gates);
  const blows = noted(fight, flaps, GIANT_HIT);
  expect(blows).toHaveLength(2);
  expect(of(fight, flaps)).toMatchObject({ kind: 'knockout', run: { tick: blows[1].tick } });
  const givenUp = flaps.filter((tick) => tick < blows[0].tick);
  expect(of(fight, givenUp)).toMatchObject({ kind: 'blow', run: { tick: blows[0].tick } });
});

test('a finished stage is shown in its form', () => {
  const sea = stageCourse(parseStage(`coast\n230 sky diver gates=2${'\n230 sky'.repeat(5)}`));
  expect(of(sea, solve(sea, sea.gates))).toMatchObject({ kind: 'form', run: { form: { name: 'diver' } } });
});

test('the cast has the shared bird once, and finding its highlight moves nobody', () => {
  const cast = castAmong(course, birdOn(course, 3, { look: 4 }), birdOn(course, 2));
  completed(findingHighlight(cast));
  expect(cast.map(({ role, look, flyer }) => [role, look, flyer.run.tick])).toEqual([
    ['replay', 4, 0],
    ['ghost', 0, 0],
  ]);
});
