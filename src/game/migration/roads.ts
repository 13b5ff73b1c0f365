/** Which way a bird went at each fork. */

import { runAt, type Try, takeOffOf } from '../flight/try.ts';
import { gapY, pipesAt } from '../rules/course.ts';
import { gateDistance } from '../rules/gates.ts';
import type { Run } from '../rules/run.ts';

export interface Road {
  gate: number;
  side: 'high' | 'low';
  /** The calm road is a fork's first gap, where birds restart. Any eggs lie on the rich one. */
  kind: 'calm' | 'rich';
}

/** The road that a bird is on, as it passes the middle of a gate. Undefined unless that is a fork. */
export function roadAt({ course, score, y }: Pick<Run, 'course' | 'score' | 'y'>): Road | undefined {
  const gate = score - 1;
  // This is the end of the island that faces the first gap.
  const island = score ? pipesAt(course, gate).find(({ isStub }) => isStub) : undefined;
  if (!island) return undefined;
  const isRich = island.side * (y - gapY(course, gate, gateDistance(gate))) > island.edge;
  return { gate, side: isRich === island.side > 0 ? 'low' : 'high', kind: isRich ? 'rich' : 'calm' };
}

/** One for each fork that a flight has passed, in order. `score` is the gates that it has passed. */
export function roadsTaken(tries: readonly Try[], score: number): Road[] {
  const { course } = tries[0].keyframes[0];
  return Array.from({ length: score }, (_, gate) => gate)
    .filter((gate) => pipesAt(course, gate).some(({ isStub }) => isStub))
    .flatMap((gate) => {
      const tick = gateDistance(gate);
      const passing = tries.findLast((each) => takeOffOf(each) < tick);
      return (passing && roadAt(runAt(passing, tick))) ?? [];
    });
}
