import { type Course, createCourse } from '../rules/course.ts';
import { FLIGHT_HOME, STAGES } from '../stages/journey/index.ts';
import { Layout } from '../stages/layout.ts';
import { LONGEST_STAGE_NAME, packStage, unpackStage } from '../stages/packing.ts';
import { MOST_GATES, type Stage } from '../stages/stage.ts';
import { classic } from './classic.ts';
import type { Mode } from './mode.ts';

/** A course's name is its packed stage, so a link or a save outlives any retuning of the Journey. */
export const journey: Mode = {
  ...classic,
  id: 'journey',
  label: 'journey',
  code: 3,
  crashCost: 'gate',
  gates: MOST_GATES,
  longestName: LONGEST_STAGE_NAME,
  stageOf: (name) => new Layout(unpackStage(name)),
};

export function stageCourse(stage: Stage): Course {
  return createCourse(journey, packStage(stage));
}

export function flightHome(): Course {
  return createCourse(journey, FLIGHT_HOME.name);
}

/** Stages count from 1. */
export function journeyCourse(number: number): Course | undefined {
  const found = STAGES[number - 1];
  return found && createCourse(journey, found.name);
}
