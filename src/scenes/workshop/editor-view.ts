import { isCleared } from '../../game/workshop/drafts.ts';
import type { Survey } from '../../game/workshop/survey.ts';
import { button, h, set } from '../../ui/dom.ts';
import type { Words } from '../../ui/words/words.ts';
import type { Services } from '../services.ts';
import { addTray, type Tray } from './add-tray.ts';
import { detailsTray } from './details-tray.ts';
import { drawingTray } from './drawing-tray.ts';
import type { EditorCommands } from './editor-commands.ts';
import { toolButton } from './icons.ts';
import { makeRoom } from './make-room.ts';
import { Strip } from './strip.ts';
import { settingOf, tuner } from './tuner.ts';

function verdictOf({ workshop }: Words, survey?: Survey): string {
  const snag = survey?.snag;
  if (snag) return (snag.isRestart ? workshop.noRestart : workshop.noWay)({ gate: snag.gate + 1 });
  if (!survey?.way) return workshop.checking;
  return survey.rating ? `${workshop.passable} · ${workshop.ratings[survey.rating]}` : workshop.passable;
}

function write(element: HTMLElement, text: string): void {
  if (element.textContent !== text) element.textContent = text;
}

/** The controls round the picture: in the sky what is seldom needed, and on the soil, under the thumb, the rest. */
export class EditorView {
  readonly element: HTMLElement;
  /** It lies over the whole picture and takes its input. */
  readonly surface: HTMLCanvasElement = h('canvas', {
    tabIndex: 0,
    width: 1,
    height: 1,
    role: 'application',
  });
  #services: Services;
  #commands: EditorCommands;
  #strip: Strip;
  #buttons: Record<'title' | 'tune' | 'remove' | 'undo' | 'redo' | 'try' | 'send', HTMLButtonElement>;
  #verdict = h('p', { role: 'status' });
  #caption = h('p', 'caption');
  #tray?: HTMLElement;
  #giveRoomBack?: () => void;
  /** What gets the focus when the tray closes. */
  #afterTray?: HTMLElement;
  #shown: unknown[] = [];
  /** The save and the commit for which Send was last worked out. A drag does not ask again. */
  #checked: unknown[] = [];

  constructor(
    services: Services,
    commands: EditorCommands,
    actions: Record<'back' | 'try' | 'send', () => void>,
  ) {
    const { words } = services;
    const { workshop } = words;
    this.#services = services;
    this.#commands = commands;
    this.#strip = new Strip(words, commands);
    this.#buttons = {
      tune: button('', () => this.#open(tuner, this.#buttons.tune), 'tune'),
      remove: toolButton('remove', workshop.remove, () => {
        commands.remove();
        add.focus();
      }),
      title: set(
        button('', () => this.showDetails(), 'title'),
        { dir: 'auto' },
      ),
      undo: toolButton('undo', workshop.undo, () => commands.travel('undo')),
      redo: toolButton('redo', workshop.redo, () => commands.travel('redo')),
      try: button(workshop.try, actions.try, 'try'),
      send: button('', actions.send, 'send'),
    };
    const { title, tune, remove, undo, redo, send } = this.#buttons;
    const add = button(workshop.add, () => this.#open(addTray, this.surface), 'add');
    set(this.surface, { ariaLabel: workshop.picture }).setAttribute('aria-describedby', 'editor-keys');
    this.surface.addEventListener('pointerdown', () => this.closeTray());
    const keys = h('p', { id: 'editor-keys' }, workshop.keys);
    const readings = h('div', 'readings outlined', this.#verdict, this.#caption, keys);
    this.element = h(
      'section',
      'screen live editor',
      h('h1', { className: 'spoken', tabIndex: -1 }, words.screens.workshop),
      this.surface,
      h(
        'div',
        'toolbar',
        h('div', '', this.#strip.element, tune, remove),
        h('div', '', add, this.#buttons.try, send),
      ),
      h('header', '', toolButton('back', words.back, actions.back), title, readings, undo, redo),
    );
  }

  draw(): void {
    this.#open(drawingTray, this.surface);
  }

  showDetails(): void {
    this.#open(detailsTray, this.#buttons.title);
  }

  /** Returns whether one was open. */
  closeTray(): boolean {
    const tray = this.#tray;
    if (!tray) return false;
    this.#tray = undefined;
    this.#giveRoomBack?.();
    this.element.classList.remove('has-tray');
    this.surface.tabIndex = 0;
    // First, so that a box that is being typed in tells of its change.
    this.#afterTray?.focus();
    tray.remove();
    return true;
  }

  show(survey?: Survey): void {
    const { words, store } = this.#services;
    const { workshop } = words;
    const { editor, caption } = this.#commands;
    const { stage, chosen, gate, canUndo, canRedo } = editor;
    write(this.#verdict, verdictOf(words, survey));
    const inputs = [
      stage,
      chosen,
      Math.round(editor.centre),
      canUndo,
      canRedo,
      store.save,
      survey?.snag,
      survey?.rating,
    ];
    if (inputs.every((each, index) => each === this.#shown[index])) return;
    const { title, tune, remove, undo, redo, send } = this.#buttons;
    const name = stage.title || words.journey.lands[stage.land];
    write(set(title, { ariaLabel: workshop.details({ title: name }) }), name);
    const checked = [store.save, this.#commands.commits];
    if (checked.some((each, index) => each !== this.#checked[index])) {
      const canSend = isCleared(store.save, stage);
      write(send, canSend ? workshop.send : workshop.flyToSend);
      send.classList.toggle('ready', canSend);
    }
    this.#checked = checked;
    tune.hidden = remove.hidden = !chosen;
    const setting = chosen ? settingOf(words, stage, chosen) : '';
    write(set(tune, { ariaLabel: `${workshop.setting}: ${setting}` }), setting);
    this.#shown = inputs;
    this.#verdict.className = survey?.snag ? 'snag' : '';
    write(this.#caption, chosen || editor.saved ? caption : workshop.firstHint);
    // Not `disabled`, which would drop the focus at the last step.
    set(undo, { ariaDisabled: `${!canUndo}` });
    set(redo, { ariaDisabled: `${!canRedo}` });
    set(this.#buttons.try, { ariaLabel: workshop.tryFrom({ gate: gate + 1 }) });
    this.#strip.show(survey);
  }

  #open(make: Tray, afterwards: HTMLElement): void {
    this.closeTray();
    this.#afterTray = afterwards;
    this.#tray = make(
      this.#services,
      this.#commands,
      () => this.closeTray(),
      (next) => this.#open(next, afterwards),
    );
    this.element.classList.add('has-tray');
    // Arrows and a switch go round the tray alone, as the rest of the controls are hidden.
    this.surface.removeAttribute('tabindex');
    this.element.append(this.#tray);
    this.#giveRoomBack = makeRoom(this.#services.world.display, this.#tray);
    // Scanning waits in a text box, where a switch that sends Space could only type.
    const first = this.#services.store.settings.scanning ? 'button' : 'input,button';
    (
      this.#tray.querySelector<HTMLElement>('[data-main]') ?? this.#tray.querySelector<HTMLElement>(first)
    )?.focus();
  }
}
