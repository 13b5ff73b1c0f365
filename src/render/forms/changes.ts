/** Where along a course the forms begin and end. */

import type { Course } from '../../game/rules/course.ts';
import { formAt } from '../../game/rules/course.ts';
import { BIRD, type FormName } from '../../game/rules/forms.ts';
import { gateDistance } from '../../game/rules/gates.ts';
import type { Run } from '../../game/rules/run.ts';
import { lastGateBy } from '../../game/stages/sections.ts';

/** One form, from the middle of one gate to the middle of another. */
export interface Stretch {
  name: FormName;
  from: number;
  to: number;
}

/** The stretches from one gate to another, cut short at both. Past the finish, a bird has its own wings again. */
export function stretchesBetween(course: Course, first: number, last: number): Stretch[] {
  const stretches: Stretch[] = [];
  for (let gate = first; gate < last; gate++) {
    const { name } = gate < course.gates - 1 ? formAt(course, gateDistance(gate + 1)) : BIRD;
    const latest = stretches.at(-1);
    if (latest?.name === name) latest.to++;
    else stretches.push({ name, from: gate, to: gate + 1 });
  }
  return stretches;
}

/** It is infinite unless the bird changed form at the last gate that it passed. */
export function ticksSinceChange({
  course,
  distance,
  form,
}: Pick<Run, 'course' | 'distance' | 'form'>): number {
  const gate = gateDistance(lastGateBy(distance));
  return formAt(course, gate) === form ? Infinity : distance - gate;
}
