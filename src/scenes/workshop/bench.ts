import { wrap } from '../../engine/math.ts';
import { gateDistance } from '../../game/course.ts';
import { packStage } from '../../game/stages/packing.ts';
import type { Stage } from '../../game/stages/stage.ts';
import type { Desk } from '../../game/workshop/desk.ts';
import { keepDraft } from '../../game/workshop/drafts.ts';
import {
  added,
  asShown,
  type FieldName,
  type Part,
  partAt,
  removed,
  valuesAt,
} from '../../game/workshop/edits.ts';
import { handleOf, spotsOf } from '../../game/workshop/handles.ts';
import { now } from '../../platform/browser.ts';
import type { Services } from '../services.ts';
import { Preview } from './preview.ts';

/** What a maker can do to the desk, by any means, and what then is kept, heard and brought into view. */
export class Bench {
  readonly desk: Desk;
  readonly preview: Preview;
  #services: Services;

  constructor(services: Services, desk: Desk) {
    this.#services = services;
    this.desk = desk;
    this.preview = new Preview(services.world, desk, services.store.settings.look);
  }

  /** CSS pixels per world pixel. */
  get scale(): number {
    return this.#services.world.stage.view.scale;
  }

  /** What is being worked on. */
  get caption(): string {
    const { workshop } = this.#services.words;
    const { stage, chosen, gate } = this.desk;
    return chosen?.row === 'pieces'
      ? workshop.pieceAt(partAt(stage, chosen), gate + 1)
      : workshop.atGate(gate + 1, stage.gates.length);
  }

  keep(): void {
    const { store } = this.#services;
    const kept = store.save.drafts[this.desk.id];
    if (kept?.removed || kept?.name !== packStage(this.desk.stage))
      store.change(keepDraft(this.desk, now().at));
  }

  /** Ends a step that can be undone. */
  commit(): void {
    if (this.desk.settle()) this.keep();
  }

  scrollTo(centre: number): void {
    this.desk.chosen = undefined;
    this.preview.jumpTo(centre);
    // A wheel is not among the inputs that wake a sleeping loop, and any change to the save is.
    if (this.#services.world.reducedMotion) this.#services.store.change();
  }

  /** With nothing chosen, it starts from the gate in view. */
  chooseNext(by: number): void {
    const { desk } = this;
    const spots = spotsOf(desk.stage);
    const { row, index } = desk.chosen ?? { row: 'gates', index: desk.gate };
    const place = spots.findIndex((spot) => spot.row === row && spot.index === index);
    desk.chosen = spots[wrap(place + (desk.chosen ? by : 0), spots.length)];
    this.#reveal();
    this.#services.page.announce(this.caption);
  }

  /** A small change to the chosen part, of which a screen reader hears one value. */
  nudge(stage: Stage, field: FieldName): void {
    const { page, words } = this.#services;
    const { desk } = this;
    desk.apply(stage);
    this.#reveal();
    const value = desk.chosen && valuesAt(desk.stage, desk.chosen)[field];
    page.announce(
      value === undefined ? this.caption : words.workshop.spoken(this.caption, field, asShown(field, value)),
    );
  }

  add(part: Part): void {
    const { page, words, sound } = this.#services;
    const { desk } = this;
    const { stage, chosen } = added(desk.stage, part, desk.gate);
    const refusal = desk.apply(stage);
    if (refusal) {
      const isFull = ['crowded-gate', 'stage-out-of-range'].includes(refusal.reason);
      page.refuse(isFull ? words.workshop.noRoom : words.refusal(refusal));
      return;
    }
    desk.chosen = chosen;
    this.commit();
    this.#reveal();
    sound.play('seed');
    page.refuse();
    page.announce(this.caption);
  }

  remove(): void {
    const { page, words, sound } = this.#services;
    const { desk, caption } = this;
    if (!desk.chosen) return;
    const refusal = desk.apply(removed(desk.stage, desk.chosen));
    // Closing up the row can bring two stretches together.
    if (refusal?.reason === 'crowded-gate') page.refuse(words.refusal(refusal));
    if (refusal) return;
    desk.chosen = undefined;
    this.commit();
    sound.play('swoosh');
    page.announce(words.workshop.removed(caption));
  }

  /** The view goes to the change that is undone or made again. */
  travel(way: 'undo' | 'redo'): void {
    const { desk } = this;
    this.commit();
    const gate = desk[way]();
    if (gate === undefined) return;
    this.keep();
    this.preview.reveal(gateDistance(gate));
  }

  #reveal(): void {
    const { stage, chosen } = this.desk;
    if (chosen) this.preview.reveal(handleOf(stage, chosen).x);
  }
}
