import { Content } from '../../content/content.ts';
import type { Course } from '../../rules/course.ts';
import { packTrusted } from '../packing.ts';
import type { Land, Stage } from '../stage.ts';
import { readStageText } from '../text.ts';
import { EARLIER_VERSIONS } from './earlier-versions.ts';
import type { StageId } from './lands.ts';
import { JOURNEY_LANDS } from './lands.ts';

export const STAGE_TEXTS: Content<Record<StageId | 'home', string>> = new Content(
  async () => (await import('./texts/index.ts')).TEXTS,
);

/** Its text is read when first needed. Its limits are checked only as its course is made, since that takes its giant. */
export class JourneyStage<Id extends StageId | 'home' = StageId> {
  readonly id: Id;
  readonly land: Land;
  #stage?: Stage;
  #name?: string;

  constructor(id: Id, land: Land) {
    this.id = id;
    this.land = land;
  }

  get stage(): Stage {
    this.#stage ??= readStageText(STAGE_TEXTS.value[this.id]).stage;
    return this.#stage;
  }

  /** The name of its course. */
  get name(): string {
    this.#name ??= packTrusted(this.stage);
    return this.#name;
  }

  /** The land comes first, so that few texts are read. */
  isFlownOn({ mode, stage, name }: Course): boolean {
    return mode.id === 'journey' && stage?.land === this.land && name === this.name;
  }
}

/** The stages that lead from the first land to the last, in order. */
export const JOURNEY: readonly JourneyStage[] = JOURNEY_LANDS.flatMap(({ id: land, stages }) =>
  stages.map((id) => new JourneyStage(id, land)),
);

/** Every numbered stage: those, and then each land's bonus. */
export const STAGES: readonly JourneyStage[] = [
  ...JOURNEY,
  ...JOURNEY_LANDS.map(({ id: land, bonus }) => new JourneyStage(bonus, land)),
];

export function isBonus(number: number): boolean {
  return number > JOURNEY.length;
}

/** It follows the last stage. */
export const FLIGHT_HOME: JourneyStage<'home'> = new JourneyStage('home', 'aurora');

function numberOf(isIt: (stage: JourneyStage) => boolean): number | undefined {
  return STAGES.findIndex(isIt) + 1 || undefined;
}

/** The number of the Journey's stage that a course is identical to, if any. */
export function stageNumberOf(course: Course): number | undefined {
  return numberOf((stage) => stage.isFlownOn(course));
}

/** The number of the stage that a course is an earlier version of, if any. */
export function earlierStageOf({ mode, seed }: Course): number | undefined {
  return numberOf(({ id }) => mode.id === 'journey' && id === EARLIER_VERSIONS[seed]);
}

export function isFlightHome(course: Course): boolean {
  return FLIGHT_HOME.isFlownOn(course);
}
