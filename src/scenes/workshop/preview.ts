/** The stage being edited, in the game's own picture. Time loops over the window, as the solver's bird flies across it. */

import { Layer } from '../../canvas/display.ts';
import { clamp, lerp, type Point } from '../../engine/math.ts';
import { flyerAtStart } from '../../game/flight/flyer.ts';
import { Race } from '../../game/flight/race.ts';
import { journey } from '../../game/modes/journey.ts';
import { BIRD_X, TICKS_PER_SECOND } from '../../game/rules/constants.ts';
import type { Course } from '../../game/rules/course.ts';
import { gateDistance } from '../../game/rules/gates.ts';
import type { Run } from '../../game/rules/run.ts';
import { Layout } from '../../game/stages/layout.ts';
import { isGiant, piecesOf } from '../../game/stages/pieces/index.ts';
import type { Stage } from '../../game/stages/stage.ts';
import type { EditorState } from '../../game/workshop/editor-state.ts';
import type { Survey } from '../../game/workshop/survey.ts';
import { DEPTH } from '../../render/art.ts';
import { flyingPose } from '../../render/bird-pose.ts';
import { paintBird } from '../../render/birds.ts';
import { formPose } from '../../render/forms/poses.ts';
import { ART_PIXEL } from '../../render/view.ts';
import type { World } from '../../render/world.ts';
import { Marks } from './marks.ts';

/** The world draws no gate in its place before this. */
const FIRST_TICK = 80;
const OFF_SCREEN = 30;
/** How far the view may go beyond the first and last gates. */
const OVERSCROLL = 60;
const GLIDE_RATE = 10;
const MOST_SKETCHED_BALLS = 3;

/** Bouncing every ball afresh would stall a drag, so a changing stage shows only the nearest, and no giant. */
function sketchOf(stage: Stage, gate: number): Course {
  const far: unknown[] = piecesOf(stage.pieces, 'ball')
    .sort((a, b) => Math.abs(a.gate - gate) - Math.abs(b.gate - gate))
    .slice(MOST_SKETCHED_BALLS);
  // It is only drawn, so it needs no name.
  const sketch = new Layout({
    ...stage,
    pieces: stage.pieces.filter((piece) => !far.includes(piece) && !isGiant(piece)),
  });
  return { mode: journey, name: '', seed: 0, gates: stage.gates.length, stage: sketch, terrain: sketch };
}

export class Preview {
  race: Race;
  #world: World;
  #editor: EditorState;
  #look: number;
  #marks: Marks;
  #scout: Layer;
  #sketched: Stage;
  #goal: number;
  #tick = 0;

  constructor(world: World, editor: EditorState, look: number) {
    this.#world = world;
    this.#editor = editor;
    this.#look = look;
    this.#marks = new Marks(world, editor);
    this.#scout = new Layer(world.display, DEPTH.ghosts, ART_PIXEL);
    this.#scout.canvas.style.opacity = '0.6';
    this.#sketched = editor.stage;
    this.#goal = editor.centre;
    this.race = this.#raceOn(sketchOf(editor.stage, editor.gate));
  }

  get #leftEdge(): number {
    return this.#editor.centre - this.#world.display.view.width / 2;
  }

  /** Where a pointer is on the course. */
  pointAt({ clientX, clientY }: MouseEvent): Point {
    const { top, scale } = this.#world.display.view;
    return { x: this.#leftEdge + clientX / scale, y: top + clientY / scale };
  }

  glideTo(centre: number): void {
    const last = gateDistance(this.#editor.stage.gates.length - 1);
    this.#goal = clamp(centre, gateDistance(0) - OVERSCROLL, last + OVERSCROLL);
    if (this.#world.reducedMotion) this.#editor.centre = this.#goal;
  }

  jumpTo(centre: number): void {
    this.glideTo(centre);
    this.#editor.centre = this.#goal;
  }

  /** Scrolls no further than it must. */
  reveal(x: number): void {
    const reach = this.#world.display.view.width / 2 - OVERSCROLL;
    this.glideTo(clamp(this.#goal, x - reach, x + reach));
  }

  /** The survey, if any, is of the stage as it now stands. */
  update(seconds: number, survey?: Survey): void {
    const [world, editor] = [this.#world, this.#editor];
    const { left, width } = world.display.view;
    if (survey?.isPrepared) {
      if (this.race.course !== survey.course) this.race = this.#raceOn(survey.course);
    } else if (this.#sketched !== editor.stage) this.race = this.#raceOn(sketchOf(editor.stage, editor.gate));
    this.#sketched = editor.stage;
    // The land must not jump as it does between scenes, so this is not `show`.
    world.race = this.race;

    this.glideTo(this.#goal);
    editor.centre = lerp(editor.centre, this.#goal, Math.min(1, GLIDE_RATE * seconds));
    const first = Math.max(FIRST_TICK, this.#leftEdge - OFF_SCREEN);
    const next =
      this.#tick + seconds * TICKS_PER_SECOND * (this.race.course.stage?.timeScale(this.#tick) ?? 1);
    this.#tick = next < first || next > this.#leftEdge + width + OFF_SCREEN ? first : next;
    if (world.reducedMotion) this.#tick = editor.centre;
    const camera = this.#leftEdge - left + BIRD_X;
    world.follow = this.#tick;
    world.pan = this.#tick - camera;
    this.#marks.draw(camera, survey?.snag);
    this.#drawScout(camera, survey?.way?.[Math.round(this.#tick)]);
  }

  remove(): void {
    this.#marks.remove();
    this.#scout.remove();
  }

  #raceOn(course: Course): Race {
    return new Race(course, [{ flyer: flyerAtStart(course), look: this.#look, role: 'replay' }]);
  }

  #drawScout(camera: number, run?: Run): void {
    const { sheet, reducedMotion } = this.#world;
    if (!run || reducedMotion) {
      this.#scout.hide();
      return;
    }
    const sincePress = (run.tick - run.lastFlap) / TICKS_PER_SECOND;
    const pose =
      formPose({ ...run, sincePress, isWaiting: false }, run.tick / TICKS_PER_SECOND, false) ??
      flyingPose(sincePress);
    paintBird(this.#scout, sheet, this.#look, pose);
    this.#scout.centre(
      BIRD_X + this.#tick - camera,
      run.y + pose.bob,
      `rotate(${pose.tilt}deg) ${pose.more ?? ''}`,
    );
  }
}
