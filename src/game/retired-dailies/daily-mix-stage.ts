/** The stage of a `dailyMix`, made from its date and edition 1's stretches. */

import { wrap } from '../../engine/math.ts';
import { createRandom, hashText, pick, type Random } from '../../engine/random.ts';
import { dayOfDate } from '../calendar/dates.ts';
import { DRILLS, drillStage } from '../migration/edition-1/drills.ts';
import { STRETCHES_1 } from '../migration/edition-1/index.ts';
import { gatesIn, inARow, JOIN, type Stretch, withSeeds } from '../migration/stretch.ts';
import { DAILY_GATES, dailyTwist, type TwistId } from '../stages/daily-twists.ts';
import type { KindName } from '../stages/pieces/index.ts';
import type { Land, Stage } from '../stages/stage.ts';
import { parseStage } from '../stages/text.ts';

const HARDEST_GRADE = 4;
const WIDE_GATE = { y: JOIN.y, opening: 140 };
/** The last three gates are moved up or down by one of these. */
const LIFTS = [-16, -8, 0, 8, 16];

interface Twist {
  land: Land;
  /** At least one of its stretches has one of these. */
  kinds: KindName[];
  /** Its last three gates, about a height, with the last seed. */
  ending(y: number): string;
}

const TWISTS: Record<TwistId, Twist> = {
  'sliding-doors': {
    land: 'town',
    kinds: ['slide', 'wasps'],
    ending: (y) => `
      ${y} 102  slide travel=30 period=420 phase=5  seed x=-78 y=${y + 65}
      ${y - 10} 100  slide travel=30 period=420 phase=55
      ${y + 10} 98  slide travel=30 period=420 phase=5`,
  },
  'beach-day': {
    land: 'coast',
    kinds: ['ball', 'tide'],
    ending: (y) => `
      ${y - 20} 100  ball x=-78 y=275 drift=0 lead=88
      ${y + 30} 98  ball x=-78 y=140 drift=0 lead=130  seed x=-78 y=${y + 70}
      ${y - 30} 96  ball x=-78 y=290 drift=0 lead=82`,
  },
  thermals: {
    land: 'desert',
    kinds: ['updraft', 'whirlwind'],
    ending: (y) => `
      ${y - 40} 102  updraft x=-90 lift=40
      ${y + 10} 98  whirlwind x=-60 y=${y + 40} pull=110
      ${y} 96  updraft x=-78 lift=-100  seed x=-78 y=${y - 45}`,
  },
  'bounce-house': {
    land: 'peaks',
    kinds: ['spring', 'pad'],
    ending: (y) => `
      ${y} 102  spring pull=80 lead=200
      ${y} 100  spring pull=-90 lead=200  seed x=-78 y=${y + 65}
      ${y} 98  spring pull=90 lead=250`,
  },
  fireflies: {
    land: 'aurora',
    kinds: ['sparks'],
    ending: (y) => `
      ${y} 100  sparks count=2 radius=60 period=600 phase=25
      ${y - 30} 96  seed x=-78 y=${y - 80}
      ${y} 98  sparks count=2 radius=60 period=600 phase=25`,
  },
  'giant-day': {
    land: 'town',
    kinds: [],
    ending: (y) => `
      ${y - 30} 98
      ${y + 30} 96  seed x=-78 y=${y + 70}
      ${y - 40} 96`,
  },
  'slow-sunday': {
    land: 'aurora',
    kinds: ['lantern'],
    ending: (y) => `
      ${y - 30} 86  hourglass gates=3 speed=65
      ${y + 10} 84  seed x=-78 y=${y + 55}
      ${y - 30} 82`,
  },
};

function stretchesIn(land: Land): Stretch[] {
  return STRETCHES_1.filter(
    ({ grade, stage }) => grade <= HARDEST_GRADE && [land, 'town'].includes(stage.land),
  );
}

/** Three stretches that fill so many gates, with the gentlest first. At most one is not the land's own. */
function stretchesFor({ land, kinds }: Twist, gates: number, random: Random): Stage[] {
  const all = stretchesIn(land);
  const sets = all
    .flatMap((first, a) =>
      all.slice(0, a).flatMap((second, b) => all.slice(0, b).map((third) => [first, second, third])),
    )
    .filter((set) => {
      const stages = set.map(({ stage }) => stage);
      const hasTwist = stages.some(({ pieces }) => pieces.some(({ kind }) => kinds.includes(kind)));
      return (
        hasTwist && gatesIn(stages) === gates && stages.filter((stage) => stage.land === land).length >= 2
      );
    });
  return pick(random, sets)
    .sort((a, b) => a.grade - b.grade)
    .map(({ stage }, index) => withSeeds(stage, index ? 1 : 2));
}

/** Each week has the next land's giant, after one stretch. */
function giantDay(date: string, gates: number, random: Random): Stage[] {
  const giant = drillStage(wrap(Math.floor(dayOfDate(date) / 7), DRILLS.length), 1);
  const { stage } = pick(
    random,
    stretchesIn(giant.land).filter((each) => gatesIn([each.stage, giant]) <= gates),
  );
  const filler: Stage = {
    land: giant.land,
    gates: Array(gates - gatesIn([stage, giant])).fill(WIDE_GATE),
    pieces: [],
  };
  // As it enters, and as it falls.
  giant.pieces.push({ kind: 'seed', gate: 1, x: -78, y: 310 }, { kind: 'seed', gate: 8, x: -78, y: 120 });
  return [filler, stage, giant];
}

export function dailyMixStage(date: string): Stage {
  const random = createRandom(hashText(date));
  const twist = TWISTS[dailyTwist(date)];
  const ending = parseStage(twist.land + twist.ending(220 + pick(random, LIFTS)));
  const gates = DAILY_GATES - ending.gates.length;
  if (!twist.kinds.length) return inARow(...giantDay(date, gates, random), ending);
  return { ...inARow(...stretchesFor(twist, gates, random), ending), land: twist.land };
}
