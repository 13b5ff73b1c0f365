/** A stage's title, its land and its text. */

import { LANDS } from '../../game/stages/stage.ts';
import { parseStage, TextFault, writeStage } from '../../game/stages/text.ts';
import { button, h, set } from '../../ui/dom.ts';
import { nameInput } from '../../ui/name-field.ts';
import { textFaultText } from '../../ui/phrases/refusal.ts';
import type { Services } from '../services.ts';
import type { EditorCommands } from './editor-commands.ts';
import { landPicture } from './thumbnails.ts';

/** The stage as the Journey's files hold it, to copy out or to paste over. */
function textBox({ words, page }: Services, commands: EditorCommands): HTMLTextAreaElement {
  const { editor } = commands;
  const box = h('textarea', {
    ariaLabel: words.workshop.text,
    rows: 7,
    wrap: 'off',
    spellcheck: false,
    autocapitalize: 'off',
    hidden: editor.faultyText === undefined,
  });
  box.onchange = () => {
    try {
      editor.apply({ ...editor.stage, ...parseStage(box.value) });
      editor.chosen = undefined;
      editor.faultyText = undefined;
      page.refuse();
      commands.commit();
    } catch (fault) {
      if (!(fault instanceof TextFault)) throw fault;
      editor.faultyText = box.value;
      page.refuse(textFaultText(words, fault));
    }
  };
  return box;
}

export function detailsTray(services: Services, commands: EditorCommands, close: () => void): HTMLElement {
  const { words, world } = services;
  const { workshop } = words;
  const { editor } = commands;

  const text = textBox(services, commands);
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
    h('div', 'row', textButton, button(workshop.done, close)),
  );
}
