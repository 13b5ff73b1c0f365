import type { Course } from '../../rules/course.ts';
import { packStage } from '../packing.ts';
import type { Stage } from '../stage.ts';
import { parseStage } from '../text.ts';
import { EARLIER_VERSIONS } from './earlier-versions.ts';
import { home } from './home.ts';
import type { StageId } from './lands.ts';
import { JOURNEY_LANDS } from './lands.ts';

/** Its text is read when it is first needed, so that no other flight waits for that. */
export class JourneyStage {
  readonly id: StageId;
  #text: string;
  #stage?: Stage;
  #name?: string;

  constructor(id: StageId, text: string) {
    this.id = id;
    this.#text = text;
  }

  get stage(): Stage {
    this.#stage ??= parseStage(this.#text);
    return this.#stage;
  }

  /** The name of its course. */
  get name(): string {
    this.#name ??= packStage(this.stage);
    return this.#name;
  }
}

function stagesFrom(texts: object[]): JourneyStage[] {
  return texts.flatMap(Object.entries).map(([id, text]) => new JourneyStage(id as StageId, text));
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
  // The mode comes first, since the search reads every stage's text.
  const index = mode.id === 'journey' ? STAGES.findIndex(isIt) : -1;
  return index < 0 ? undefined : index + 1;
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
