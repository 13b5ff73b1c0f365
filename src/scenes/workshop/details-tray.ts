/** A stage's title, its land and its text. */

import { LANDS, type Stage } from '../../game/stages/stage.ts';
import { parseStage, TextFault, writeStage } from '../../game/stages/text.ts';
import { button, h, set } from '../../ui/dom.ts';
import { nameInput } from '../../ui/name-field.ts';
import { textFaultText } from '../../ui/phrases/refusal.ts';
import type { Services } from '../services.ts';
import type { EditorCommands } from './editor-commands.ts';
import { landPicture } from './thumbnails.ts';

function readText(text: string): Stage | TextFault {
  try {
    return parseStage(text);
  } catch (fault) {
    if (fault instanceof TextFault) return fault;
    throw fault;
  }
}

/**
 * The stage as the Journey's files hold it, to copy out or to paste over, and the line that names a mistake in it.
 * Whatever is typed is saved at once: as the stage if it is one, or else beside it.
 */
function textBox({ words }: Services, commands: EditorCommands): [HTMLTextAreaElement, HTMLElement] {
  const { editor } = commands;
  const box = h('textarea', {
    ariaLabel: words.workshop.text,
    rows: 6,
    wrap: 'off',
    spellcheck: false,
    autocapitalize: 'off',
    hidden: !editor.faultyText,
  });
  const mistake = h('p', { id: 'text-mistake', className: 'snag', role: 'status' });
  box.setAttribute('aria-describedby', mistake.id);

  function read(text = ''): void {
    const stage = text.trim() ? readText(text) : undefined;
    const isFaulty = stage instanceof TextFault;
    editor.faultyText = isFaulty ? text : undefined;
    mistake.textContent = isFaulty ? textFaultText(words, stage) : '';
    set(box, { ariaInvalid: `${isFaulty}` });
    if (!stage || isFaulty) return;
    editor.apply({ ...editor.stage, ...stage });
    editor.chosen = undefined;
  }

  box.oninput = () => {
    read(box.value);
    commands.keep();
  };
  box.onchange = () => commands.commit();
  read(editor.faultyText);
  return [box, mistake];
}

export function detailsTray(services: Services, commands: EditorCommands, close: () => void): HTMLElement {
  const { words, world } = services;
  const { workshop } = words;
  const { editor } = commands;

  const [text, mistake] = textBox(services, commands);
  const title = nameInput(editor.stage.title ?? '', (name) => {
    editor.apply({ ...editor.stage, title: name });
    commands.keep();
  });
  const lands = LANDS.map((land) => {
    const onclick = (): void => {
      editor.apply({ ...editor.stage, land });
      commands.commit();
      show();
    };
    const name = words.journey.lands[land];
    return h('button', { ariaLabel: name, title: name, onclick }, landPicture(world.sheet, land));
  });
  const textButton = button(workshop.text, () => {
    text.hidden = !text.hidden;
    show();
  });

  function show(): void {
    for (const [index, each] of lands.entries())
      set(each, { ariaPressed: `${LANDS[index] === editor.stage.land}` });
    set(textButton, { ariaExpanded: `${!text.hidden}` });
    text.value = editor.faultyText || writeStage(editor.stage);
  }

  title.onchange = () => commands.commit();
  title.onfocus = () => title.select();
  title.onkeydown = (event) => {
    if (event.key !== 'Enter' || event.isComposing) return;
    event.preventDefault();
    close();
  };
  show();
  return h(
    'div',
    'panel tray details stack',
    h('label', '', workshop.title, title),
    h('div', { className: 'lands', role: 'group', ariaLabel: workshop.land }, ...lands),
    text,
    mistake,
    h('div', 'row', textButton, button(workshop.done, close)),
  );
}
