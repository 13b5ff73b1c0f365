import { createRandom } from '../../src/engine/random.ts';
import { flyAsPilot } from '../../src/game/pilots/pilot.ts';
import { CRASHED } from '../../src/game/rules/bird-state.ts';
import { BIRD_RADIUS, GROUND_Y, TICKS_PER_SECOND } from '../../src/game/rules/constants.ts';
import { gateDistance } from '../../src/game/rules/gates.ts';
import { restartPoint } from '../../src/game/rules/restart-point.ts';
import { copyRun, fly, step } from '../../src/game/rules/run.ts';
import { defeatTick } from '../../src/game/stages/giants/plans.ts';
import { showOf } from '../../src/game/stages/giants/show.ts';
import { piecesOf } from '../../src/game/stages/pieces/index.ts';

const TRIES = 10;
const HALF_A_SECOND = TICKS_PER_SECOND / 2;
/** A flap rises 47, and a bird is 20 high. */
const ARC = 67;

const fightOn = ({ stage }) => piecesOf(stage.pieces, 'fight')[0];

/** It presses whenever its pull has taken it past one height, as steadily as an expert. */
const holding = (y) => (run, random, end) =>
  flyAsPilot(run, 20, random, end, (each) => each.direction * (each.y - y) >= 0);

const mashing = (gap) => (run, random, end) => {
  while (!run.ending && run.tick < end) fly(run, [run.tick], run.tick + gap + Math.floor(4 * random()));
};

/** The lowest heights skim the ground, or the sea. */
const DUMB_WAYS = [
  ...Array.from({ length: 25 }, (_, i) => 20 + 15 * i).map((y) => [`holding ${y}`, holding(y)]),
  ...[10, 16, 24].map((gap) => [`mashing every ${gap}`, mashing(gap)]),
];

/** The dumb ways that get from a fight's first gate to its end more than one time in five. */
export function dumbPasses(course) {
  const fight = fightOn(course);
  const end = gateDistance(fight.gate) + defeatTick(fight);
  const passes = (way, seed) => {
    const run = restartPoint(course, fight.gate + 1);
    step(run, true);
    way(run, createRandom(seed), end);
    return run.ending !== CRASHED;
  };
  return DUMB_WAYS.flatMap(([name, way]) =>
    Array.from({ length: TRIES }, (_, seed) => passes(way, seed)).filter(Boolean).length > TRIES / 5
      ? name
      : [],
  );
}

/** The gates of a fight at which a restarted bird, which presses once to set off, is hit within half a second. */
export function rushedRestarts(course) {
  const fight = fightOn(course);
  const gates = [...course.stage.gates.keys()].filter(
    (gate) => gate >= fight.gate && gateDistance(gate) <= gateDistance(fight.gate) + defeatTick(fight),
  );
  return gates.filter((gate) => {
    const waiting = restartPoint(course, gate + 1);
    return fly(copyRun(waiting), [waiting.tick], waiting.tick + HALF_A_SECOND).ending === CRASHED;
  });
}

/** The ticks at which the marks that show leave no room for a flap's arc. */
export function hopelessMarks(course) {
  const { dangers } = showOf(fightOn(course), course.stage);
  const ticks = [...new Set(dangers.map(({ from }) => from + 15))];
  return ticks.filter((tick) => {
    const marks = dangers.filter(({ from, until }) => from <= tick && tick < until - 10);
    const edges = [0, ...marks.map(({ bottom }) => bottom)];
    return !edges.some(
      (y) =>
        y + ARC < GROUND_Y - BIRD_RADIUS && marks.every(({ top, bottom }) => bottom <= y || top >= y + ARC),
    );
  });
}
