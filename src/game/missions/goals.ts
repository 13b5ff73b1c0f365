/** What a mission can ask. Each goal measures one flight by its own events. */

import type { Flown, Happening } from '../attempts/contest.ts';
import { Flyway } from '../migration/flyway.ts';
import { type Road, roadAt } from '../migration/roads.ts';
import {
  CAME_TO_REST,
  CRASHED,
  type Events,
  FLAPPED,
  GRAZED,
  HIT_WEAK_SPOT,
  SCORED,
  THROWN,
} from '../rules/bird-state.ts';
import { GROUND_Y, TICKS_PER_SECOND } from '../rules/constants.ts';
import { BIRD } from '../rules/forms.ts';

export interface Goal {
  measure(flown: Flown): number;
  /** Without this, the measure must reach the mission's count. `atMost` is judged at the finish, and `exactly` at the end. */
  must?: 'atMost' | 'exactly';
}

/** A flap from below this one brushes the grass, and one from above that one rises off the top of the world. */
const SKIMMING_Y = GROUND_Y - 40;
const SOARING_Y = 57;

function each({ log }: Flown, events: Events): Happening[] {
  return log.filter((happening) => happening.events & events);
}

function counting(events: Events): Goal {
  return { measure: (flown) => each(flown, events).length };
}

/** Flaps of one kind. Each gate has room for one, so that none can be had by staying put. */
function flapsThat(isIt: (flap: Happening, before?: Happening) => boolean): Goal {
  return {
    measure(flown) {
      const found = each(flown, FLAPPED).filter(
        (flap, index, all) => flap.form === BIRD && isIt(flap, all[index - 1]),
      );
      return new Set(found.map(({ score }) => score)).size;
    },
  };
}

/** `next` gives the length of a row with one more in it. */
function longestRow(happenings: Happening[], next: (length: number, index: number) => number): number {
  let [length, longest] = [0, 0];
  for (const index of happenings.keys()) {
    length = next(length, index);
    longest = Math.max(longest, length);
  }
  return longest;
}

function forksPassed(side: Road['side']): Goal {
  return {
    measure: (flown) =>
      each(flown, SCORED).filter(
        (passing) => roadAt({ ...passing, course: flown.contest.course })?.side === side,
      ).length,
  };
}

export const GOALS = {
  gates: { measure: ({ score }) => score },
  exactly: { measure: ({ score }) => score, must: 'exactly' },
  finish: { measure: ({ finished }) => Number(finished) },
  flaps: { measure: ({ inputs }) => inputs.length, must: 'atMost' },
  seeds: { measure: ({ seeds }) => seeds.length },
  noSeeds: { measure: ({ seeds }) => seeds.length, must: 'atMost' },
  crates: { measure: ({ run }) => run.crates.length },
  grazes: { measure: ({ run }) => run.grazes },
  eggs: { measure: ({ seeds }) => seeds.length },
  pads: counting(THROWN),
  landings: counting(CAME_TO_REST),
  weakSpots: counting(HIT_WEAK_SPOT),
  skims: flapsThat(({ y }) => y >= SKIMMING_Y),
  soars: flapsThat(({ y }) => y <= SOARING_Y),
  falls: flapsThat(
    ({ tick }, before) => !!before && before.form === BIRD && tick - before.tick >= TICKS_PER_SECOND,
  ),
  lowRoad: forksPassed('low'),
  highRoad: forksPassed('high'),
  lastBird: { measure: (flown) => each(flown, SCORED).filter(({ followers }) => !followers).length },
  cleanRow: {
    measure(flown) {
      const all = each(flown, SCORED | CRASHED);
      return longestRow(all, (length, index) => (all[index].events & CRASHED ? 0 : length + 1));
    },
  },
  grazeRow: {
    measure(flown) {
      const all = each(flown, GRAZED);
      const follows = (index: number): boolean =>
        all[index].lastGrazedGate - 1 === all[index - 1]?.lastGrazedGate;
      return longestRow(all, (length, index) => (follows(index) ? length + 1 : 1));
    },
  },
  border: {
    measure(flown) {
      const flyway = flown.contest.course.terrain;
      if (!(flyway instanceof Flyway)) return 0;
      const crossings = each(flown, SCORED).filter(
        ({ score }) => flyway.legAfter(score) > flyway.legAfter(score - 1),
      );
      return Math.max(0, ...crossings.map(({ followers }) => followers + 1));
    },
  },
} satisfies Record<string, Goal>;

export type GoalName = keyof typeof GOALS;
