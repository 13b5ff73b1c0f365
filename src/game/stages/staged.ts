import { onStage } from '../contests/stage.ts';
import type { Course } from '../course.ts';
import type { Mode } from '../modes/mode.ts';
import { judging } from './flight.ts';
import { Layout } from './layout.ts';
import type { Stage } from './stage.ts';
import { StageFlyer } from './stage-flyer.ts';

/** How a course is flown, scored and contested when a crash goes back to the last gate. */
const RESTARTS = { Flyer: StageFlyer, judging, contest: onStage };
export type Restarts = typeof RESTARTS;

/** The parts of a course that fly a stage. The mode is a copy with the stage's gates, so compare modes by `id`. */
export function staged(mode: Mode, stage: Stage): Omit<Course, 'name' | 'seed'> {
  const layout = new Layout(stage);
  return {
    mode: { ...mode, gates: stage.gates.length, gapY: (_, gate, tick) => layout.gapY(gate, tick) },
    stage,
    layout,
    restarts: RESTARTS,
  };
}
