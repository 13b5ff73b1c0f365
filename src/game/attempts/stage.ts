/** On a stage a crash goes back to the last gate. The save counts the try at its start, and keeps only a finish. */

import { Flyer, flyerAtStart } from '../flight/flyer.ts';
import { tryFrom } from '../flight/try.ts';
import { awardFeathers, feathersInAll, feathersOn, reachedStage } from '../progress/feathers.ts';
import { freedBefore } from '../progress/story.ts';
import { terrainFeats } from '../progress/terrain-feats.ts';
import { restartPoint } from '../rules/restart-point.ts';
import { onlyIf } from '../save/save.ts';
import { isFlightHome } from '../stages/journey/index.ts';
import { amongGhosts, duelFacts, FIXED, friendsBeaten, keepFlight } from './fixed.ts';
import { flapsAndGrazes, playerOf } from './fresh.ts';
import type { Terms } from './terms.ts';

/** Anyone can make an easy stage, so only one that the player has reached on the Journey earns anything. */
export const STAGE = {
  ...FIXED,
  best: () => 0,
  lineUp(entry, save) {
    const { course } = entry.contest;
    const [player, ...ghosts] = amongGhosts(entry, save, flyerAtStart(course));
    const freed = freedBefore(save, course).filter((look) => look !== player.look);
    return [{ followers: freed, ...player }, ...ghosts];
  },
  changes(flown) {
    const { course } = flown.contest;
    if (!flown.finished) return [];
    return [
      ...onlyIf((save) => !!reachedStage(save, course), [terrainFeats(course, flown)]),
      awardFeathers(course, flown),
      keepFlight(flown),
    ];
  },
  counts: (flown, save) =>
    reachedStage(save, flown.contest.course)
      ? { ...flapsAndGrazes(flown), ...(flown.finished && friendsBeaten(flown, save)) }
      : { flaps: flown.inputs.length },
  facts(flown, before, after, isRecord) {
    const { course } = flown.contest;
    const number = reachedStage(after, course);
    return {
      ...duelFacts(flown, after, isRecord),
      ...(number && {
        journey: {
          number,
          feathers: feathersOn(after, number),
          isFirstFinish: !feathersOn(before, number).length,
        },
      }),
      ...(isFlightHome(course) && { feathersAtHome: feathersInAll(after) }),
    };
  },
} satisfies Terms;

/** The maker flies alone. Only a finish from the start is kept, as the proof that the stage can be sent. */
export const TRIAL: Terms<'trial'> = {
  ...STAGE,
  renew: (contest) => contest,
  lineUp: ({ contest: { course, passed } }, save) => [
    playerOf(save, new Flyer([tryFrom(restartPoint(course, passed))])),
  ],
  onStart: undefined,
  changes: (flown) => (flown.contest.passed ? [] : STAGE.changes(flown)),
};
