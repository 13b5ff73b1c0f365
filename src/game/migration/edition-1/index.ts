/** Edition 1: the five lands in order, each with about twenty gates and a giant's drill. Nothing here may change. */

import { lerp } from '../../../engine/math.ts';
import { createRandom, type Random } from '../../../engine/random.ts';
import type { Land, Stage } from '../../stages/stage.ts';
import type { Edition, LegPlan } from '../edition.ts';
import { bestFirst, borderTo, gatesIn, inARow, narrowed, Stretch, withSeeds } from '../stretch.ts';
import { aurora } from './aurora.ts';
import { coast } from './coast.ts';
import { desert } from './desert.ts';
import { DRILLS, drillStage } from './drills.ts';
import { peaks } from './peaks.ts';
import { town } from './town.ts';

export const STRETCHES_1: readonly Stretch[] = Stretch.all(town, coast, desert, peaks, aurora);

/** The last round repeats. `grades` are those aimed at in its first land and its last. */
const ROUNDS = [
  { grades: [2.5, 4.5], narrowing: 0, attacks: 1, eggsALand: 2 },
  { grades: [4, 5], narrowing: 6, attacks: 2, eggsALand: 1 },
  { grades: [5, 5], narrowing: 14, attacks: 3, eggsALand: 1 },
];
/** Stretches are added to a land until it has this many gates, which makes about twenty. */
const FEWEST_GATES = 18;
/** In grades: how far chance may move a stretch from its own, and how much a land prefers its own stretches. */
const LUCK = 2.5;
const HOME_ADVANTAGE = 1;

/** A land has its own stretches and the town's, which are plain enough for any. */
function ranked(unused: readonly Stretch[], land: Land, grade: number, random: Random): Stretch[] {
  return bestFirst(
    unused.filter(({ stage }) => stage.land === land || stage.land === 'town'),
    (stretch) =>
      Math.abs(stretch.grade - grade) + LUCK * random() - (stretch.stage.land === land ? HOME_ADVANTAGE : 0),
  );
}

/** The gentlest first. */
function enoughOf(stretches: readonly Stretch[]): Stretch[] {
  const chosen: Stretch[] = [];
  for (const stretch of new Set(stretches))
    if (gatesIn(chosen.map(({ stage }) => stage)) < FEWEST_GATES) chosen.push(stretch);
  return chosen.sort((a, b) => a.grade - b.grade);
}

function* legs(seed: number): Generator<LegPlan, never> {
  const random = createRandom(seed);
  for (let round = 0; ; round++) {
    const { grades, narrowing, attacks, eggsALand } = ROUNDS[Math.min(round, ROUNDS.length - 1)];
    let unused = STRETCHES_1;
    for (const [place, { land }] of DRILLS.entries()) {
      const fitting = ranked(unused, land, lerp(grades[0], grades[1], place / (DRILLS.length - 1)), random);
      // A course opens gently.
      const opener = round || place ? [] : fitting.filter(({ grade }) => grade === 1).slice(0, 1);
      const chosen = enoughOf([...opener, ...fitting]);
      unused = unused.filter((stretch) => !chosen.includes(stretch));
      // Eggs lie in every second stretch.
      const parts = chosen.map(
        ({ stage }, index): Stage =>
          withSeeds(narrowed(stage, narrowing), Number(index % 2 === 0 && index / 2 < eggsALand)),
      );
      const next = DRILLS[(place + 1) % DRILLS.length].land;
      const drill = drillStage(place, attacks);
      // The border's first gate closes the giant's sky.
      const giant = inARow({ ...drill, gates: drill.gates.slice(0, -1) }, borderTo(next));
      yield { land, parts: [...parts, giant] };
    }
  }
}

export const edition1: Edition = { stretches: STRETCHES_1, legs };
