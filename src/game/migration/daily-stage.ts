/** The Daily's stage, made from its date and edition 2's stretches. Links and saves carry the stage, so this can be retuned. */

import { clamp, wrap } from '../../engine/math.ts';
import { createRandom, hashText, pick, type Random } from '../../engine/random.ts';
import { weekOf } from '../calendar/dates.ts';
import { DAILY_GATES, dailyTwist, type TwistId } from '../stages/daily-twists.ts';
import type { Land, Stage } from '../stages/stage.ts';
import { parseStage } from '../stages/text.ts';
import { ENDINGS } from './daily-endings.ts';
import { drawnFight, LAIRS, type Lair } from './edition-2/giants.ts';
import { type Role, STRETCHES_2 } from './edition-2/stretches.ts';
import { bestFirst, gatesIn, inARow, JOIN, narrowed, type Stretch, withSeeds } from './stretch.ts';

interface Day {
  /** With none, it is the land of that week's giant, which the day then has. */
  land?: Land;
  roles: Role[];
  /** A gentler stretch is narrowed to make up the difference. */
  grade: number;
}

/** In the order in which the days choose from their week's stretches. */
const DAYS: Record<TwistId, Day> = {
  'slow-sunday': { land: 'aurora', roles: ['form', 'form'], grade: 1 },
  'giant-day': { roles: ['flapping'], grade: 6 },
  fireflies: { land: 'aurora', roles: ['flapping', 'flapping', 'flapping'], grade: 4.5 },
  'bounce-house': { land: 'peaks', roles: ['flapping', 'flapping', 'flapping'], grade: 3.5 },
  thermals: { land: 'desert', roles: ['flapping', 'form'], grade: 3 },
  'beach-day': { land: 'coast', roles: ['flapping', 'forks', 'flapping'], grade: 2.5 },
  'sliding-doors': { land: 'town', roles: ['flapping', 'form'], grade: 1 },
};

/**
 * A stretch is free in these weeks of every ten, each counting from its own week 0. They are three or more apart, so
 * fifteen days pass before it comes again, and no week needs to know what another chose.
 */
const FREE_WEEKS = [0, 3, 6];
const CYCLE = 10;
const GIANT_STRENGTH = 3;
const PIXELS_A_GRADE = 6;
/** No stretch is proved any narrower. */
const MOST_NARROWING = 20;
/** In grades: how far chance may move a stretch from its own, and how much a day prefers its land's. */
const LUCK = 2;
const HOME_ADVANTAGE = 1.5;
/** Also in grades: the cost of each gate that the last stretch leaves to be filled. */
const SPARE_GATE = 0.5;
/** The cost of a form that the day already has. */
const SAME_FORM = 10;
const FILLING = { heights: [190, 210, 230, 250], opening: 140 };
/** Of the stretches'. The ending has one more. */
const SEEDS = 4;

/** An even share of every land and grade. */
function stretchesOfWeek(week: number, role: Role): Stretch[] {
  const inOrder = bestFirst(
    STRETCHES_2[role],
    ({ stage, grade }) => 10 * LAIRS.findIndex(({ land }) => land === stage.land) + grade,
  );
  return inOrder.filter((_, index) => FREE_WEEKS.includes(wrap(week - index, CYCLE)));
}

function lengthOf({ stage }: Stretch): number {
  return stage.gates.length;
}

/** One for each of the day's roles, as far as they fit in so many gates. */
function choose(
  { land, roles, grade }: Day,
  gates: number,
  unused: (role: Role) => Stretch[],
  random: Random,
): Stretch[] {
  const chosen: Stretch[] = [];
  for (const [index, role] of roles.entries()) {
    const later = roles.slice(index + 1).map((each) => Math.min(...unused(each).map(lengthOf)));
    const room = [...chosen.map(lengthOf), ...later].reduce((left, length) => left - length, gates);
    const fitting = unused(role).filter((each) => lengthOf(each) <= room && !chosen.includes(each));
    const misfit = (each: Stretch): number =>
      Math.abs(each.grade - grade) +
      LUCK * random() -
      (each.stage.land === land ? HOME_ADVANTAGE : 0) +
      (each.form && chosen.some(({ form }) => form === each.form) ? SAME_FORM : 0) +
      (later.length ? 0 : SPARE_GATE * (room - lengthOf(each)));
    chosen.push(...bestFirst(fitting, misfit).slice(0, 1));
  }
  return chosen;
}

/** With its weak spot, this seed makes up for the stretch that its day lacks. */
function fightOn(lair: Lair, random: Random): Stage {
  const fight = drawnFight(lair, GIANT_STRENGTH, 1, random);
  return { ...fight, pieces: [...fight.pieces, { kind: 'seed', gate: 1, x: -78, y: 290 }] };
}

/** A day's stages, in the order in which they are flown. The stretches that it takes are added to `used`. */
function partsOn(twist: TwistId, week: number, used: Set<Stretch>): Stage[] {
  const random = createRandom(hashText(`${twist} ${week}`));
  const day = DAYS[twist];
  const lair = LAIRS[wrap(week, LAIRS.length)];
  const land = day.land ?? lair.land;
  const ending = parseStage(land + ENDINGS[twist][wrap(week, ENDINGS[twist].length)]);
  const close = day.land ? [ending] : [fightOn(lair, random), ending];
  const unused = (role: Role): Stretch[] => stretchesOfWeek(week, role).filter((each) => !used.has(each));
  const chosen = choose({ ...day, land }, DAILY_GATES - gatesIn(close), unused, random);
  for (const stretch of chosen) used.add(stretch);
  const narrowing = (grade: number): number => clamp(PIXELS_A_GRADE * (day.grade - grade), 0, MOST_NARROWING);
  const stretches = chosen.map(({ stage, grade, form }, index) =>
    withSeeds(narrowed(stage, form ? 0 : narrowing(grade)), Math.ceil((SEEDS - index) / chosen.length)),
  );
  const spare = DAILY_GATES - gatesIn([...stretches, ...close]);
  const gates = Array.from({ length: spare }, (_, gate) => ({
    // A stretch is proved only after a gate at the join's height.
    y: gate === spare - 1 ? JOIN.y : pick(random, FILLING.heights),
    opening: FILLING.opening - narrowing(1),
  }));
  return [{ land, gates, pieces: [] }, ...stretches, ...close];
}

/** The first is plain gates that make up the number, and may have none. */
export function dailyParts(date: string): Stage[] {
  const [twists, used] = [Object.keys(DAYS) as TwistId[], new Set<Stretch>()];
  const [week, twist] = [weekOf(date), dailyTwist(date)];
  for (const earlier of twists.slice(0, twists.indexOf(twist))) partsOn(earlier, week, used);
  return partsOn(twist, week, used);
}

export function dailyStage(date: string): Stage {
  return inARow(...dailyParts(date));
}
