/** Edition 2: lands in any order, each with a form, a run of forks and a fight. Nothing here may change. */

import { clamp, lerp, progress } from '../../../engine/math.ts';
import { createRandom, pick, type Random } from '../../../engine/random.ts';
import type { Land, Stage } from '../../stages/stage.ts';
import type { Edition, LegPlan } from '../edition.ts';
import { bestFirst, borderTo, gatesIn, narrowed, type Stretch, withSeeds } from '../stretch.ts';
import { drawnFight, LAIRS, type Lair } from './giants.ts';
import { type ByRole, type Role, STRETCHES_2 } from './stretches.ts';

/** Each bout of flapping is followed by a breather: a form, or forks with a calm road. */
const SHORT_LEGS: Role[][] = [
  ['flapping', 'form', 'flapping', 'forks'],
  ['flapping', 'forks', 'flapping', 'form'],
];
const LONG_LEGS: Role[][] = [
  ['flapping', 'form', 'flapping', 'flapping', 'forks'],
  ['flapping', 'forks', 'flapping', 'flapping', 'form'],
];

/** By the gates flown as a land begins. `eggs` lie on its rich road, and `strays` in a bout of flapping. */
const TIERS = [
  { from: 0, legs: SHORT_LEGS, attacks: 1, strength: 1, eggs: 2, strays: 1 },
  { from: 30, legs: LONG_LEGS, attacks: 2, strength: 2, eggs: 2, strays: 0 },
  { from: 130, legs: LONG_LEGS, attacks: 2, strength: 3, eggs: 1, strays: 0 },
  { from: 230, legs: LONG_LEGS, attacks: 3, strength: 3, eggs: 1, strays: 0 },
];
/** The grade aimed at rises quickly at first, to `EARLY.grade`, and then by one in so many gates. */
const FIRST_GRADE = 1.8;
const EARLY = { gates: 34, grade: 3.6 };
const GATES_A_GRADE = 100;
/** A stretch is narrowed for each whole grade by which it falls short, up to a limit. */
const PIXELS_A_GRADE = 6;
const MOST_NARROWING = 18;
/** The share of lands in which something rare happens. */
const RARE_SHARE = 0.2;
/** In grades: how far chance may move a stretch from its own, and how much a land prefers its own stretches. */
const LUCK = 2.5;
const HOME_ADVANTAGE = 0.5;
/** One of the last so many stretches comes again only if nothing else fits, and then the earliest. */
const REMEMBERED = 24;
const STALE = 10;
/** A course's first stretch is no harder than this. */
const OPENING_GRADE = 2;

/** Round after round of every land, and never one twice running. */
function* lairsInTurn(random: Random): Generator<Lair, never> {
  for (let last: Lair | undefined; ; ) {
    const round = bestFirst(LAIRS, random);
    if (round[0] === last) round.reverse();
    last = round.at(-1);
    yield* round;
  }
}

function gradeAfter(flown: number): number {
  const early = lerp(FIRST_GRADE, EARLY.grade, progress(flown, 0, EARLY.gates));
  return early + Math.max(0, flown - EARLY.gates) / GATES_A_GRADE;
}

function narrowingOf({ grade }: Stretch, flown: number): number {
  return clamp(PIXELS_A_GRADE * Math.floor(gradeAfter(flown) - grade), 0, MOST_NARROWING);
}

/** A land has its own stretches and the town's, which are plain enough for any. */
function choose(
  stretches: readonly Stretch[],
  land: Land,
  flown: number,
  met: readonly Stretch[],
  random: Random,
): Stretch {
  const grade = gradeAfter(flown);
  const recent = met.slice(-REMEMBERED);
  const lastForm = recent.findLast(({ form }) => form)?.form;
  const fitting = stretches.filter(
    (each) =>
      [land, 'town'].includes(each.stage.land) &&
      (flown || each.grade <= OPENING_GRADE) &&
      !(lastForm && each.form === lastForm),
  );
  const misfit = (each: Stretch): number =>
    Math.abs(each.grade - grade) +
    LUCK * random() -
    (each.stage.land === land ? HOME_ADVANTAGE : 0) +
    STALE * (recent.lastIndexOf(each) + 1);
  return bestFirst(fitting, misfit)[0];
}

function* legsOf(stretches: ByRole, seed: number): Generator<LegPlan, never> {
  const random = createRandom(seed);
  const lairs = lairsInTurn(random);
  const met: Stretch[] = [];
  for (let flown = 0, lair = lairs.next().value; ; ) {
    const { land } = lair;
    const tier = TIERS.findLast(({ from }) => from <= flown) ?? TIERS[0];
    const roles = [...pick(random, tier.legs)];
    if (random() < RARE_SHARE) roles.splice(3, 0, 'rare');
    const stray = pick(random, [0, 2]);
    const parts: Stage[] = [];
    for (const [index, role] of roles.entries()) {
      const gate = flown + gatesIn(parts);
      const stretch = choose(stretches[role], land, gate, met, random);
      const eggs = role === 'forks' ? tier.eggs : role === 'rare' ? 1 : index === stray ? tier.strays : 0;
      met.push(stretch);
      parts.push(
        withSeeds(narrowed(stretch.stage, role === 'flapping' ? narrowingOf(stretch, gate) : 0), eggs),
      );
    }
    parts.push(drawnFight(lair, tier.strength, tier.attacks, random));
    lair = lairs.next().value;
    parts.push(borderTo(lair.land));
    flown += gatesIn(parts);
    yield { land, parts };
  }
}

/** A later edition can put other stretches together in this way. */
export function editionWith(stretches: ByRole): Edition {
  return { stretches: Object.values(stretches).flat(), legs: (seed) => legsOf(stretches, seed) };
}

export const edition2: Edition = editionWith(STRETCHES_2);
