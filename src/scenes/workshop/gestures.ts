/** One finger or a mouse on the picture: it drags what it lands on, and otherwise scrolls. */

import type { Point } from '../../engine/math.ts';
import type { Stage } from '../../game/stages/stage.ts';
import { moved, resized } from '../../game/workshop/edits.ts';
import { type Grip, gripAt } from '../../game/workshop/handles.ts';
import type { EditorCommands } from './editor-commands.ts';

/** In CSS pixels. */
const FINGER_REACH = 24;
const TAP_SLACK = 6;
const EDGE = 28;
/** World pixels a second, while a piece is held at the window's edge. */
const EDGE_SPEED = 240;
/** A flick carries on as far as it would have gone in this long, if the finger lifts as it moves. */
const FLICK_MS = 200;
const RESTING_MS = 80;

interface Drag {
  first: PointerEvent;
  latest: PointerEvent;
  /** On the course, where it began. */
  from: Point;
  /** The stage as it then stood. */
  stage: Stage;
  /** `EditorCommands.commits` as it then stood. */
  commits: number;
  reached?: Point;
  grip?: Grip;
  hasMoved?: boolean;
  /** CSS pixels a millisecond, to the right. */
  speed: number;
}

export class Gestures {
  #commands: EditorCommands;
  #drag?: Drag;

  constructor(surface: HTMLElement, commands: EditorCommands) {
    this.#commands = commands;
    surface.onpointerdown = (event) => {
      if (this.#drag || event.button) return;
      surface.setPointerCapture(event.pointerId);
      this.#begin(event);
    };
    surface.onpointermove = (event) => {
      if (event.pointerId === this.#drag?.first.pointerId) this.#move(this.#drag, event);
      else surface.style.cursor = this.#cursorAt(event);
    };
    surface.onpointerup = surface.onpointercancel = (event) => {
      if (event.pointerId === this.#drag?.first.pointerId) this.#end(this.#drag, event);
    };
    surface.onwheel = (event) => {
      if (event.ctrlKey) return;
      // Safari would take a sideways scroll for Back.
      event.preventDefault();
      commands.scrollTo(commands.editor.centre + event.deltaX + event.deltaY);
    };
  }

  get isDragging(): boolean {
    return !!this.#drag;
  }

  /** The stage changes once a frame, however many moves there were. */
  update(seconds: number): void {
    // The stage that the drag began from is out of date after an undo, a removal or any other command.
    if (this.#drag?.commits !== this.#commands.commits) this.#drag = undefined;
    const drag = this.#drag;
    if (!drag?.hasMoved) return;
    const { editor, preview } = this.#commands;
    const { latest, from, stage, grip } = drag;
    const { x, y } = preview.pointAt(latest);
    if (!grip) {
      this.#commands.scrollTo(editor.centre + from.x - x);
      return;
    }
    const { spot, side, at } = grip;
    const to = { x: at.x + x - from.x, y: at.y + y - from.y };
    const isStill = x === drag.reached?.x && y === drag.reached.y;
    drag.reached = { x, y };
    if (!isStill) editor.apply(side ? resized(stage, spot, side, to.y) : moved(stage, spot, to));
    const beyond = Number(latest.clientX > innerWidth - EDGE) - Number(latest.clientX < EDGE);
    if (spot.row === 'pieces') preview.jumpTo(editor.centre + beyond * EDGE_SPEED * seconds);
  }

  #gripAt(event: PointerEvent): Grip | undefined {
    const { editor, preview, scale } = this.#commands;
    return gripAt(editor.stage, preview.pointAt(event), FINGER_REACH / scale);
  }

  #cursorAt(event: PointerEvent): string {
    const grip = this.#gripAt(event);
    if (grip?.side) return 'ns-resize';
    return grip ? 'move' : '';
  }

  #begin(event: PointerEvent): void {
    const { editor, preview } = this.#commands;
    // Taking the focus first lets a box that was being typed in finish its own step.
    (event.currentTarget as HTMLElement).focus();
    const grip = this.#gripAt(event);
    preview.jumpTo(editor.centre);
    this.#drag = {
      first: event,
      latest: event,
      from: preview.pointAt(event),
      stage: editor.stage,
      commits: this.#commands.commits,
      grip,
      speed: 0,
    };
    editor.chosen = grip?.spot;
  }

  #move(drag: Drag, event: PointerEvent): void {
    const { first, latest } = drag;
    const [across, down] = [Math.abs(event.clientX - first.clientX), Math.abs(event.clientY - first.clientY)];
    const ms = event.timeStamp - latest.timeStamp;
    if (ms) drag.speed = (event.clientX - latest.clientX) / ms;
    drag.latest = event;
    if (drag.hasMoved || Math.max(across, down) < TAP_SLACK) return;
    drag.hasMoved = true;
    // Pipes fill much of the window and never move sideways, so a sideways drag on one scrolls.
    if (drag.grip?.spot.row === 'gates' && across > down) drag.grip = undefined;
  }

  #end({ grip, hasMoved, latest, speed }: Drag, { timeStamp }: PointerEvent): void {
    const { editor, preview, scale } = this.#commands;
    this.update(0);
    this.#drag = undefined;
    if (hasMoved && !grip && timeStamp - latest.timeStamp < RESTING_MS)
      preview.glideTo(editor.centre - (speed * FLICK_MS) / scale);
    this.#commands.commit();
  }
}
