import type { Point } from '../../engine/math.ts';
import { orRefusal, Refusal } from '../input/refusal.ts';
import { gateDistance } from '../rules/gates.ts';
import { packStage } from '../stages/packing.ts';
import type { Stage } from '../stages/stage.ts';
import type { Origin, Version } from './draft-versions.ts';
import { gateAt, gateNear, type Spot } from './edits.ts';

/** One try of a trial, as dots. */
export interface Trail {
  points: Point[];
  crashed: boolean;
}

interface Step {
  stage: Stage;
  gate: number;
}

/** The first gate and the second then share the narrowest window. */
const FIRST_VIEW = gateDistance(0) + 60;

/** A draft while it is being edited. It outlives the editor's scene, so the maker comes back from a flight to the same place. */
export class EditorState {
  /** The key under which this visit saves the draft. */
  readonly id: string;
  /** The stored draft that was opened, if any. */
  readonly origin?: Origin;
  /** What this visit last found in the save or put there. */
  saved?: Version;
  /** Always within the limits. */
  stage: Stage;
  chosen?: Spot;
  /** A new stage opens ready to draw, and one with text to mend opens on that. */
  startsWith?: 'drawing' | 'text';
  /** The distance along the course that is in the middle of the window. */
  centre: number = FIRST_VIEW;
  trails: Trail[] = [];
  /** What was typed in the Text box and is not yet a stage. It is saved with the draft until it is mended or cleared. */
  faultyText?: string;
  #settled: Stage;
  #past: Step[] = [];
  #future: Step[] = [];

  constructor(id: string, stage: Stage, origin?: Origin) {
    this.id = id;
    this.origin = origin;
    this.saved = origin;
    this.faultyText = origin?.text;
    if (this.faultyText) this.startsWith = 'text';
    this.stage = stage;
    this.#settled = stage;
  }

  /** The gate being worked on. */
  get gate(): number {
    return this.chosen ? gateAt(this.stage, this.chosen) : gateNear(this.stage, this.centre);
  }

  get canUndo(): boolean {
    return this.#past.length > 0;
  }

  get canRedo(): boolean {
    return this.#future.length > 0;
  }

  /** Changes the stage, unless that would pass a limit. All changes up to `settle` are undone as one. */
  apply(stage: Stage): Refusal | undefined {
    const packed = orRefusal(() => packStage(stage));
    if (packed instanceof Refusal) return packed;
    this.stage = stage;
    return undefined;
  }

  /** Returns whether anything has changed since the last time. */
  settle(): boolean {
    if (packStage(this.stage) === packStage(this.#settled)) return false;
    this.#past.push({ stage: this.#settled, gate: this.gate });
    this.#future = [];
    this.#settled = this.stage;
    return true;
  }

  /** Undo and redo return the gate at which the change was made, or undefined if there was none. */
  undo(): number | undefined {
    return this.#travel(this.#past, this.#future);
  }

  redo(): number | undefined {
    return this.#travel(this.#future, this.#past);
  }

  #travel(from: Step[], to: Step[]): number | undefined {
    const step = from.pop();
    if (!step) return undefined;
    to.push({ ...step, stage: this.#settled });
    this.stage = this.#settled = step.stage;
    this.chosen = undefined;
    return step.gate;
  }
}
