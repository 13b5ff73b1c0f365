/** What differs where a course is a stage: a crash goes back to the last gate, and only a finish is a result. */

import type { Moment } from '../calendar/dates.ts';
import { compareFlights, flightOf } from '../flight/flight.ts';
import type { Flyer } from '../flight/flyer.ts';
import { StageFlyer } from '../flight/stage-flyer.ts';
import { unpackFlaps } from '../link/flaps.ts';
import { awardFeathers, reachedStage } from '../progress/feathers.ts';
import { courseKey, courseRecord, firstFinish, improveCourse } from '../save/courses.ts';
import { mergeIn } from '../save/merge.ts';
import type { Change, Save } from '../save/save.ts';
import type { Contest, LineUp } from './contest.ts';

function waitingAt(tick: number, lineUp: LineUp): LineUp {
  for (const { flyer } of lineUp.ghosts) flyer.seek(tick);
  return lineUp;
}

export function onStage(plain: Contest): Contest {
  const { course, speed } = plain;
  const { dated } = course.mode;
  const key = courseKey(course, speed);
  /** A Daily is flown once: its first finish is its score. */
  const isSettled = (save: Save): boolean => dated && !!firstFinish(save, course);

  function lineUp(save: Save): LineUp {
    const left = isSettled(save) ? undefined : save.underway[key];
    const flyer = left
      ? StageFlyer.resume(course, unpackFlaps(left.flaps), left.ticks)
      : new StageFlyer(course);
    return waitingAt(flyer.run.tick, { ...plain.lineUp(save), flyer, rivals: [] });
  }

  function keep(flyer: Flyer): Change {
    const underway = mergeIn({ underway: { [key]: flightOf(flyer) } });
    const isOver = flyer.run.score === course.gates;
    return (save) => (dated && !isOver && !isSettled(save) ? underway(save) : {});
  }

  function ended(flyer: Flyer, now: Moment): Change[] {
    if (!(flyer instanceof StageFlyer) || !flyer.verdict.finished) return [];
    const flight = { ...flightOf(flyer), ...(dated && { finishedAt: now.at }) };
    const record = improveCourse(course, speed, ({ tries }) => ({ ...flight, clearedIn: tries || 1 }));
    const ifEarning =
      (change: Change): Change =>
      (save) =>
        dated || reachedStage(save, course) ? change(save) : {};
    const changes = [
      ...(plain.ended?.(flyer, now) ?? []).map(ifEarning),
      awardFeathers(course, flyer.verdict),
      record,
    ];
    return changes.map((change) => (save) => (isSettled(save) ? {} : change(save)));
  }

  const contest: Contest = {
    ...plain,
    // Every gate is then worth keeping, and none has a flag.
    best: () => 0,
    improves: (before, after) =>
      compareFlights(courseRecord(after, course, speed), courseRecord(before, course, speed)) > 0,
    lineUp,
    keep,
    ended,
    afterCrash(flown) {
      const flyer = flown.flyer as StageFlyer;
      const lastCrash = flyer.inputs;
      return () => ({
        ...contest,
        started: undefined,
        lastCrash,
        // Another tab may have gone on with this Daily meanwhile.
        lineUp: (save) =>
          !isSettled(save) && (save.underway[key]?.crashes ?? 0) > flyer.crashes
            ? lineUp(save)
            : waitingAt(flyer.goBack(), flown),
      });
    },
  };
  return contest;
}
