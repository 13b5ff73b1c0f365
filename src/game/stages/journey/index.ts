import type { Course } from '../../rules/course.ts';
import { packStage } from '../packing.ts';
import type { Stage } from '../stage.ts';
import { parseStage } from '../text.ts';
import type { StageId } from './lands.ts';
import { JOURNEY_LANDS } from './lands.ts';

export interface JourneyStage {
  id: StageId;
  stage: Stage;
  /** The name of its course. */
  name: string;
}

/** Stage 1 first. */
export const JOURNEY: readonly JourneyStage[] = JOURNEY_LANDS.flatMap(({ stages }) =>
  Object.entries(stages),
).map(([id, text]) => {
  const stage = parseStage(text);
  return { id: id as StageId, stage, name: packStage(stage) };
});

/** The number of the Journey's stage that a course is identical to, if any. */
export function stageNumberOf(course: Course): number | undefined {
  const index = JOURNEY.findIndex(({ name }) => name === course.name);
  return course.mode.id === 'journey' && index >= 0 ? index + 1 : undefined;
}
