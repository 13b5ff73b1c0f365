import { createHash } from 'node:crypto';
import { createRandom } from '../../src/engine/random.ts';
import { completed } from '../../src/engine/slices.ts';
import { judge } from '../../src/game/flight/judge.ts';
import { createCourse, gapY } from '../../src/game/rules/course.ts';
import { gateAhead } from '../../src/game/rules/course-queries.ts';
import { gateDistance } from '../../src/game/rules/gates.ts';
import { startRun, step } from '../../src/game/rules/run.ts';
import { piecesOf } from '../../src/game/stages/pieces/index.ts';
import { darknessAt } from '../../src/game/stages/pieces/lantern.ts';
import { sectionsOver } from '../../src/game/stages/sections.ts';

const COURSES = 300;
const GATES = 200;
const MOST_TICKS = 12_000;

function digest(courses, write) {
  const hash = createHash('sha256');
  for (const [index, course] of courses.entries()) {
    const numbers = [];
    write(course, numbers, index);
    hash.update(Float64Array.from(numbers));
  }
  return hash.digest('hex').slice(0, 32);
}

export const goldenCourses = (mode) =>
  Array.from({ length: COURSES }, (_, i) => createCourse(mode, `golden é🐦 ${i}`));

export const gapsHash = (courses) =>
  digest(courses, (course, numbers) => {
    for (let gate = 0; gate < GATES; gate++)
      for (const off of [-131, 0, 37]) numbers.push(gapY(course, gate, gateDistance(gate) + off));
  });

/**
 * Every tick of runs flown by a pilot of its own, so that retuning the solver changes nothing here. It
 * flies on through crashes, which reaches late gates, the ground and the ceiling alike.
 */
export const ticksHash = (courses) =>
  digest(courses, (course, numbers, index) => {
    const random = createRandom(index);
    const run = startRun(course);
    const sloppiness = [4, 30, 90, 900][index % 4];
    for (let aim = 0; run.tick < MOST_TICKS && run.score < course.gates; run.ending = 0) {
      const gate = gateAhead(run, 30);
      const flap = run.tick - run.lastFlap > 14 && run.y > gapY(course, gate, run.distance) + 22 + aim;
      if (run.tick % 200 === 0) aim = (random() - 0.5) * sloppiness;
      numbers.push(step(run, flap), run.distance, run.y, run.velocity, run.score, run.grazes);
    }
  });

/** What the pieces do to no bird: the pace, the dark and the balls, at every tick. */
export const worldHash = (courses) =>
  digest(courses, ({ stage }, numbers) => {
    for (let tick = 0; tick <= stage.finish; tick++) {
      numbers.push(stage.pace.startOf(tick));
      for (const lantern of piecesOf(stage.pieces, 'lantern')) numbers.push(darknessAt(lantern, tick));
      for (const ball of piecesOf(stage.pieces, 'ball'))
        numbers.push(...Object.values(stage.ballShape(ball, tick)));
    }
  });

/** All that can end a bird, at every tick. */
export const solidsHash = (courses) =>
  digest(courses, ({ stage }, numbers) => {
    for (const { hazards, roof, floor } of completed(stage.preparing()))
      numbers.push(roof, floor, ...hazards.flatMap(({ x, y, radius }) => [x, y, radius]));
  });

const numbersOf = ({ land, gates, pieces }) => [...Buffer.from(JSON.stringify([land, gates, pieces]))];

export const stagesHash = (courses) =>
  digest(courses, ({ stage }, numbers) => numbers.push(...numbersOf(stage)));

/** Four rounds of Migration: each section's data, and all that can end a bird in it. */
export const flywayHash = (courses) => {
  const solids = new Map();
  return digest(courses, ({ terrain }, numbers) => {
    for (const { layout, land, shift } of sectionsOver(terrain, 0, gateDistance(terrain.leg(19).to - 1))) {
      solids.set(
        layout,
        solids.get(layout) ?? Number.parseInt(solidsHash([{ stage: layout }]).slice(0, 12), 16),
      );
      numbers.push(shift, solids.get(layout), ...numbersOf({ ...layout, land }));
    }
  });
};

/** Flights of aimless taps, which crash and restart again and again. */
export const flightsHash = (courses) =>
  digest(courses, (course, numbers, index) => {
    const random = createRandom(index);
    const inputs = [0];
    while (inputs.length < 200) inputs.push(inputs.at(-1) + 45 + Math.floor(random() * 50));
    const { score, ticks, crashGates, seeds } = judge(course, inputs);
    numbers.push(score, ticks, ...crashGates, ...seeds);
  });

/** The data of every part of an edition's legs, for each of some courses. */
export const legsHash = (courses) =>
  digest(courses, (legs, numbers) => {
    for (const { land, parts } of legs)
      for (const part of parts) numbers.push(...numbersOf({ ...part, land }));
  });
