import { wrap } from '../../engine/math.ts';
import { gateDistance } from '../../game/rules/gates.ts';
import { giantOf } from '../../game/stages/giants/plans.ts';
import { packStage } from '../../game/stages/packing.ts';
import { isGiant } from '../../game/stages/pieces/index.ts';
import type { Stage } from '../../game/stages/stage.ts';
import { keepDraft } from '../../game/workshop/draft-versions.ts';
import type { EditorState } from '../../game/workshop/editor-state.ts';
import { asShown, type FieldName, removed, type Spot, valuesAt } from '../../game/workshop/edits.ts';
import { handleOf, spotsOf } from '../../game/workshop/handles.ts';
import { type Insertion, isForm, withoutGates } from '../../game/workshop/rows.ts';
import { now } from '../../platform/browser.ts';
import { refusalText } from '../../ui/phrases/refusal.ts';
import type { Services } from '../services.ts';
import { Preview } from './preview.ts';

const GATES_TO_SEE_A_FORM = 0.6;
/** By then it has made its entrance. */
const GATES_TO_SEE_A_GIANT = 3;

/** The editor's commands. Each changes the stage, saves it, and tells the player, whichever input asked for it. */
export class EditorCommands {
  readonly editor: EditorState;
  readonly preview: Preview;
  /** A drag watches this, and stops when a command cuts in. */
  commits = 0;
  #services: Services;

  constructor(services: Services, editor: EditorState) {
    this.#services = services;
    this.editor = editor;
    this.preview = new Preview(services.world, editor, services.store.settings.look);
  }

  /** CSS pixels per world pixel. */
  get scale(): number {
    return this.#services.world.display.view.scale;
  }

  /** In world pixels. */
  get viewWidth(): number {
    return this.#services.world.display.view.width;
  }

  /** What is being worked on. */
  get caption(): string {
    const { workshop } = this.#services.words;
    const { stage, chosen, gate } = this.editor;
    const piece = chosen?.row === 'pieces' && stage.pieces[chosen.index];
    return piece
      ? workshop.pieceAt({
          piece: workshop.parts[isGiant(piece) ? giantOf(piece) : piece.kind],
          gate: gate + 1,
        })
      : workshop.atGate({ gate: gate + 1, of: stage.gates.length });
  }

  /** Saves the draft, if it has changed. */
  keep(): void {
    const { editor } = this;
    const name = packStage(editor.stage);
    const { faultyText: text } = editor;
    if (name === editor.saved?.name && text === editor.saved.text) return;
    editor.saved = { name, text };
    this.#services.store.change(keepDraft(editor.id, name, now().at, editor.origin, text));
  }

  /** Ends a step that can be undone, and any drag that was making it. */
  commit(): void {
    this.commits++;
    if (this.editor.settle()) this.keep();
  }

  scrollTo(centre: number): void {
    this.editor.chosen = undefined;
    this.preview.jumpTo(centre);
    // The wheel does not wake a sleeping loop as other input does.
    this.#services.requestFrame();
  }

  /** With nothing chosen, it starts from the gate in view. */
  chooseNext(by: number): void {
    const { editor } = this;
    const spots = spotsOf(editor.stage);
    const { row, index } = editor.chosen ?? { row: 'gates', index: editor.gate };
    const place = spots.findIndex((spot) => spot.row === row && spot.index === index);
    editor.chosen = spots[wrap(place + (editor.chosen ? by : 0), spots.length)];
    this.#reveal();
    this.#services.page.announce(this.caption);
  }

  /** A small change to the chosen part, of which a screen reader hears one value. */
  nudge(stage: Stage, field: FieldName): void {
    const { page, words } = this.#services;
    const { editor } = this;
    editor.apply(stage);
    this.#reveal();
    const value = editor.chosen && valuesAt(editor.stage, editor.chosen)[field];
    page.announce(
      value === undefined
        ? this.caption
        : words.workshop.spoken({
            what: this.caption,
            field: words.workshop.fields[field],
            value: asShown(field, value),
          }),
    );
  }

  /** One whole step. Returns whether there was room for it. */
  change(stage: Stage, chosen?: Spot): boolean {
    const { page, words, sound } = this.#services;
    const { editor } = this;
    this.commit();
    const refusal = editor.apply(stage);
    if (refusal) {
      const isFull = ['crowded-gate', 'stage-out-of-range'].includes(refusal.reason);
      page.refuse(isFull ? words.workshop.noRoom : refusalText(words, refusal));
      return false;
    }
    editor.chosen = chosen;
    this.commit();
    this.#reveal();
    sound()?.play('seed');
    page.refuse();
    page.announce(this.caption);
    return true;
  }

  /** The new piece is the stage's last. */
  addPiece(stage: Stage): void {
    this.change(stage, { row: 'pieces', index: stage.pieces.length - 1 });
  }

  /** Chooses the last new gate, so that more can follow it, or else the new giant. */
  insert({ stage, first, last }: Insertion): void {
    const index = stage.pieces.findIndex(
      (piece) => piece.gate === first && (isGiant(piece) || isForm(piece)),
    );
    const isMade = this.change(stage, index < 0 ? { row: 'gates', index: last } : { row: 'pieces', index });
    if (!isMade || index < 0) return;
    const gatesOn = isGiant(stage.pieces[index]) ? GATES_TO_SEE_A_GIANT : GATES_TO_SEE_A_FORM;
    this.preview.glideTo(gateDistance(first + gatesOn));
  }

  remove(): void {
    const { stage, chosen } = this.editor;
    if (chosen) this.#shrinkTo(removed(stage, chosen), this.caption);
  }

  removeGates(first: number, last: number): void {
    const { gates } = this.#services.words.workshop.pages;
    this.#shrinkTo(withoutGates(this.editor.stage, first, last), `${gates} ${first + 1}–${last + 1}`);
  }

  #shrinkTo(stage: Stage, caption: string): void {
    const { page, words, sound } = this.#services;
    const { editor } = this;
    this.commit();
    const refusal = editor.apply(stage);
    if (refusal) {
      // Closing up the row can bring two stretches together.
      page.refuse(stage.gates.length ? refusalText(words, refusal) : words.workshop.needsAGate);
      return;
    }
    editor.chosen = undefined;
    this.commit();
    sound()?.play('swoosh');
    page.announce(words.workshop.removed({ title: caption }));
  }

  /** The view goes to the change that is undone or made again. */
  travel(way: 'undo' | 'redo'): void {
    const { editor } = this;
    this.commit();
    const gate = editor[way]();
    if (gate === undefined) return;
    this.keep();
    this.preview.reveal(gateDistance(gate));
  }

  #reveal(): void {
    const { stage, chosen } = this.editor;
    if (chosen) this.preview.reveal(handleOf(stage, chosen).x);
  }
}
