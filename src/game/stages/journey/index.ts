import type { Course } from '../../rules/course.ts';
import { packStage } from '../packing.ts';
import type { Stage } from '../stage.ts';
import { parseStage } from '../text.ts';
import { EARLIER_VERSIONS } from './earlier-versions.ts';
import { home } from './home.ts';
import type { StageId } from './lands.ts';
import { JOURNEY_LANDS } from './lands.ts';

export interface JourneyStage {
  id: StageId;
  stage: Stage;
  /** The name of its course. */
  name: string;
}

function stagesFrom(texts: object[]): JourneyStage[] {
  return texts.flatMap(Object.entries).map(([id, text]) => {
    const stage = parseStage(text);
    return { id: id as StageId, stage, name: packStage(stage) };
  });
}

/** The stages that lead from the first land to the last, in order. */
export const JOURNEY: readonly JourneyStage[] = stagesFrom(JOURNEY_LANDS.map(({ stages }) => stages));

/** Every numbered stage: those, and then each land's bonus. */
export const STAGES: readonly JourneyStage[] = [
  ...JOURNEY,
  ...stagesFrom(JOURNEY_LANDS.map(({ bonus }) => bonus)),
];

export function isBonus(number: number): boolean {
  return number > JOURNEY.length;
}

/** The name of the course that follows the last stage. */
export const FLIGHT_HOME: string = packStage(parseStage(home));

function numberOf({ mode }: Course, isIt: (stage: JourneyStage) => boolean): number | undefined {
  const index = STAGES.findIndex(isIt);
  return mode.id === 'journey' && index >= 0 ? index + 1 : undefined;
}

/** The number of the Journey's stage that a course is identical to, if any. */
export function stageNumberOf(course: Course): number | undefined {
  return numberOf(course, ({ name }) => name === course.name);
}

/** The number of the stage that a course is an earlier version of, if any. */
export function earlierStageOf(course: Course): number | undefined {
  return numberOf(course, ({ id }) => id === EARLIER_VERSIONS[course.seed]);
}

export function isFlightHome({ mode, name }: Course): boolean {
  return mode.id === 'journey' && name === FLIGHT_HOME;
}
