/** Twenty gates at a glance, to draw on. Buttons do the same for keys, a gamepad or a switch. */

import { CachedCanvas } from '../../canvas/cached-canvas.ts';
import { clamp, type Point } from '../../engine/math.ts';
import { GROUND_Y } from '../../game/rules/constants.ts';
import { gateDistance } from '../../game/rules/gates.ts';
import { MOST_GATES, type Stage } from '../../game/stages/stage.ts';
import { drawn, scribble } from '../../game/workshop/drawing.ts';
import { paintStageMap } from '../../render/stage-map.ts';
import { repeating } from '../../ui/controls.ts';
import { button, h, mainButton, set } from '../../ui/dom.ts';
import type { Services } from '../services.ts';
import type { EditorCommands } from './editor-commands.ts';
import { toolButton } from './icons.ts';

const COLUMNS = 20;
const WIDTH = 180;
const HEIGHT = 100;
/** How far a button lays the next gate above or below the last. */
const STEP = 40;

export function drawingTray(
  { words, page, sound }: Services,
  commands: EditorCommands,
  close: () => void,
): HTMLElement {
  const { workshop } = words;
  const { editor, preview } = commands;
  const picture = new CachedCanvas();
  const pad = set(picture.canvas, { ariaHidden: 'true' });
  const hint = h('p', 'label', workshop.drawing.hint);
  /** The gate that was laid last. The buttons go on from it. */
  let pen = editor.gate;
  let first = Math.min(pen, MOST_GATES - COLUMNS);
  let stroke: { pointer: number; commits: number; stage: Stage; line: Point[] } | undefined;

  function paint(): void {
    const { stage } = editor;
    picture.paint({}, WIDTH, HEIGHT, (context) => {
      paintStageMap(context, stage, first, COLUMNS);
      context.fillStyle = '#fff';
      for (const { x, y } of stroke?.line ?? [])
        context.fillRect(
          Math.round(((x - first + 0.5) * WIDTH) / COLUMNS) - 1,
          Math.round((y * HEIGHT) / GROUND_Y) - 1,
          2,
          2,
        );
    });
  }

  function lay(stage: Stage, line: Point[]): void {
    const count = editor.stage.gates.length;
    editor.apply(drawn(stage, line));
    editor.chosen = undefined;
    pen = clamp(Math.round(line[line.length - 1].x), 0, editor.stage.gates.length - 1);
    if (editor.stage.gates.length > count) sound()?.play('tick');
    paint();
  }

  function finish(): void {
    stroke = undefined;
    commands.commit();
    preview.jumpTo(gateDistance(pen));
    hint.textContent = workshop.gatesUsed({ count: editor.stage.gates.length, most: MOST_GATES });
    page.announce(commands.caption);
    paint();
  }

  function drawAtOnce(line: Point[]): void {
    first = clamp(line[line.length - 1].x - COLUMNS + 1, first, MOST_GATES - COLUMNS);
    lay(editor.stage, line);
    finish();
  }

  function follow({ pointerId, clientX, clientY }: PointerEvent): void {
    // The stage that the stroke began from is out of date after any other command.
    if (stroke?.pointer !== pointerId || stroke.commits !== commands.commits) return;
    const { left, top, width, height } = pad.getBoundingClientRect();
    const column = clamp((COLUMNS * (clientX - left)) / width - 0.5, 0, COLUMNS - 1);
    stroke.line.push({ x: first + column, y: (GROUND_Y * (clientY - top)) / height });
    lay(stroke.stage, stroke.line);
  }

  pad.onpointerdown = (event) => {
    if (stroke || event.button) return;
    pad.setPointerCapture(event.pointerId);
    stroke = { pointer: event.pointerId, commits: commands.commits, stage: editor.stage, line: [] };
    follow(event);
  };
  pad.onpointermove = follow;
  pad.onpointerup = pad.onpointercancel = ({ pointerId }) => stroke?.pointer === pointerId && finish();

  const steps = (['higher', 'level', 'lower'] as const).map((way, index) =>
    repeating(
      toolButton(way, workshop.drawing[way], () =>
        drawAtOnce([{ x: pen + 1, y: editor.stage.gates[pen].y + (index - 1) * STEP }]),
      ),
    ),
  );
  const surprise = button(workshop.drawing.scribble, () => drawAtOnce(scribble(first, COLUMNS, Math.random)));
  paint();
  return h(
    'div',
    { className: 'panel tray drawing stack', role: 'group', ariaLabel: workshop.pages.draw },
    pad,
    h(
      'div',
      'stack',
      hint,
      h('div', 'choices', ...steps, repeating(surprise)),
      mainButton(workshop.done, close),
    ),
  );
}
