/** The editor's two panels. Each is made afresh when it is opened. */

import { LANDS, MOST_GATES, MOST_PIECES } from '../../game/stages/stage.ts';
import { parseStage, TextFault, writeStage } from '../../game/stages/text.ts';
import { PARTS } from '../../game/workshop/edits.ts';
import { art, button, h, set } from '../../ui/dom.ts';
import { nameInput } from '../../ui/name-field.ts';
import { textFaultText } from '../../ui/phrases/refusal.ts';
import type { Services } from '../services.ts';
import type { EditorCommands } from './editor-commands.ts';
import { partIcon } from './icons.ts';
import { Thumbnails } from './thumbnails.ts';

export function partsTray(
  { words, world }: Services,
  commands: EditorCommands,
  close: () => void,
): HTMLElement {
  const { workshop } = words;
  const { gates, pieces } = commands.editor.stage;
  const buttons = PARTS.map((part) => {
    const onclick = (): void => {
      close();
      commands.add(part);
    };
    return h('button', { onclick }, partIcon(world.sheet, part), workshop.parts[part]);
  });
  const used = [
    workshop.gatesUsed({ count: gates.length, most: MOST_GATES }),
    workshop.piecesUsed({ count: pieces.length, most: MOST_PIECES }),
  ];
  return h(
    'div',
    { className: 'panel tray parts', role: 'group', ariaLabel: workshop.add },
    ...buttons,
    button(words.back, close),
    h('p', 'label', used.join(' · ')),
  );
}

/** The stage as the Journey's files hold it, to copy out or to paste over. */
function textBox({ words, page }: Services, commands: EditorCommands): HTMLTextAreaElement {
  const { editor } = commands;
  const box = h('textarea', {
    ariaLabel: words.workshop.text,
    rows: 4,
    wrap: 'off',
    spellcheck: false,
    autocapitalize: 'off',
    hidden: editor.faultyText === undefined,
  });
  box.onchange = () => {
    try {
      editor.apply({ ...parseStage(box.value), title: editor.stage.title });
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
  const thumbnails = new Thumbnails(world.sheet);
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
    const picture = art(thumbnails.paint({ land, gates: [], pieces: [] }, 18, 18));
    return h('button', { ariaLabel: name, title: name, onclick }, picture);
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
