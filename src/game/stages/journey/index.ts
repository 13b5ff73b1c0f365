import type { Course } from '../../course.ts';
import { packStage } from '../packing.ts';
import type { Stage } from '../stage.ts';
import { parseStage } from '../text.ts';
import { AURORA } from './aurora.ts';
import { COAST } from './coast.ts';
import { DESERT } from './desert.ts';
import { PEAKS } from './peaks.ts';
import { TOWN } from './town.ts';

const TEXTS = { ...TOWN, ...COAST, ...DESERT, ...PEAKS, ...AURORA };

/** The catalogue has the words for each. */
export type StageTitle = keyof typeof TEXTS;

export interface JourneyStage {
  title: StageTitle;
  stage: Stage;
  /** The name of its course. */
  name: string;
}

/** Stage 1 first. */
export const JOURNEY: readonly JourneyStage[] = Object.entries(TEXTS).map(([title, text]) => {
  const stage = parseStage(text);
  return { title: title as StageTitle, stage, name: packStage(stage) };
});

/** The number of the Journey's stage that a course is identical to, if any. */
export function stageNumberOf(course: Course): number | undefined {
  const index = JOURNEY.findIndex(({ name }) => name === course.name);
  return course.mode.id === 'journey' && index >= 0 ? index + 1 : undefined;
}
