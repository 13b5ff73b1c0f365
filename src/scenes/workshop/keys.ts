/** The keyboard in the editor. */

import { PIPE_SPACING } from '../../game/rules/constants.ts';
import { adjusted, fieldsOf, moved, partAt, valuesAt } from '../../game/workshop/edits.ts';
import { handleOf } from '../../game/workshop/handles.ts';
import { stepFocus } from '../../ui/focus.ts';
import type { EditorCommands } from './editor-commands.ts';

const STEP = 6;
/** So many presses take a setting from end to end. */
const STEPS_ACROSS = 20;

function move(commands: EditorCommands, across: number, down: number): void {
  const { stage, chosen } = commands.editor;
  if (!chosen) return;
  const { x, y } = handleOf(stage, chosen);
  const stride = valuesAt(stage, chosen).x === undefined ? PIPE_SPACING : STEP;
  const lowered = adjusted(stage, chosen, { y: y + down * STEP });
  commands.nudge(across ? moved(stage, chosen, { x: x + across * stride, y }) : lowered, across ? 'x' : 'y');
}

/** Changes a part's first setting, which for a gate is its gap. */
function resize(commands: EditorCommands, by: number): void {
  const { stage, chosen } = commands.editor;
  if (!chosen) return;
  const [[name, [low, high]]] = fieldsOf(partAt(stage, chosen));
  const value = (valuesAt(stage, chosen)[name] ?? 0) + by * Math.ceil((high - low) / STEPS_ACROSS);
  commands.nudge(adjusted(stage, chosen, { [name]: value }), name);
}

/** The letter on a key. On a keyboard with no Latin letters, it is the one that QWERTY has there. */
function letterOf({ key, code }: KeyboardEvent): string {
  return (/^[ -~]$/.test(key) ? key : code.replace('Key', '')).toLowerCase();
}

/** Undo, redo and remove work wherever the focus is. Returns what stops listening for them. */
export function listenToKeys(
  surface: HTMLElement,
  commands: EditorCommands,
  closeTray: () => void,
): () => void {
  const sideways = (by: number) => (isShifted: boolean) =>
    isShifted ? move(commands, by, 0) : commands.chooseNext(by);
  const upright = (by: number) => (isShifted: boolean) => {
    if (!commands.editor.chosen) commands.chooseNext(0);
    else if (isShifted) resize(commands, -by);
    else move(commands, 0, by);
  };
  const actions: Partial<Record<string, (isShifted: boolean) => void>> = {
    ArrowLeft: sideways(-1),
    ArrowRight: sideways(1),
    ArrowUp: upright(-1),
    ArrowDown: upright(1),

    // A remote has no Tab key.
    Enter: () => stepFocus(1),
  };
  surface.onkeydown = (event) => {
    const action = actions[event.key];
    if (!action || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    action(event.shiftKey);
  };
  // A key that is held makes one step to undo.
  surface.onkeyup = ({ key }) => actions[key] && commands.commit();
  surface.onblur = () => commands.commit();
  // A switch, a gamepad or a screen reader can only click. The part's settings then do the rest.
  surface.onclick = ({ detail }) => {
    if (detail) return;
    closeTray();
    commands.chooseNext(1);
  };
  function onShortcut(event: KeyboardEvent): void {
    if (event.target instanceof Element && event.target.matches('textarea,[type=text]')) return;
    const letter = (event.ctrlKey || event.metaKey) && !event.altKey && letterOf(event);
    const isUndoKey = letter === 'z' || letter === 'y';
    if (!isUndoKey && event.key !== 'Delete' && event.key !== 'Backspace') return;
    // An open tray would go on showing the stage as it was.
    closeTray();
    if (isUndoKey) commands.travel(letter === 'y' || event.shiftKey ? 'redo' : 'undo');
    else commands.remove();
    event.preventDefault();
  }
  addEventListener('keydown', onShortcut);
  return () => removeEventListener('keydown', onShortcut);
}
