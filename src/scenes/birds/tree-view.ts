/** The tree as a place. It is one picture, with a clear button over each bird and toy. */

import type { Context } from '../../canvas/cached-canvas.ts';
import { FixedStep } from '../../engine/fixed-step.ts';
import type { Point } from '../../engine/math.ts';
import { treeOf } from '../../game/missions/growth.ts';
import type { Tree } from '../../game/missions/tree.ts';
import { BIRDS, type Bird } from '../../game/progress/birds.ts';
import { GIANT_NAMES } from '../../game/stages/giants/giant.ts';
import { now } from '../../platform/browser.ts';
import { css, HIGH_CONTRAST } from '../../render/daylight.ts';
import { daylightAt } from '../../render/hours.ts';
import { boughY, PERCH, perchesOf } from '../../render/tree/tree.ts';
import { art, h, set } from '../../ui/dom.ts';
import { statusLine } from '../../ui/screen.ts';
import type { Services } from '../services.ts';
import { type Antic, anticOf, flinch, greeting, isAsleep, PERCHED } from './antics.ts';
import { TOY_KINDS, type Toy, toyPlace } from './toys.ts';
import { paintBackdrop, paintPerched, TreePicture, TURF } from './tree-picture.ts';

/** It then settles, so that a tree left alone costs nothing. */
const LIVELY_SECONDS = 6;
const STEPS_A_SECOND = 120;
/** From each hour of the player's day, the hour of the town's light. */
const LIGHT: [from: number, hour: number][] = [
  [0, 25],
  [5, 43],
  [7, 0],
  [17, 10],
  [19, 14],
  [21, 25],
];
/** In semitones. Each bird keeps its own. */
const CHIRPS = [0, 4, -3, -10, -7, 2, -1, 7, -5, 5, -2, 9];
const TROPHY_PLACES = [
  [0, 13],
  [-15, 14],
  [15, 14],
  [-8, 32],
  [8, 32],
];

export class TreeView {
  readonly element: HTMLElement;
  readonly caption: HTMLElement = statusLine();
  #services: Services;
  #tree: Tree;
  #picture: TreePicture;
  #perches: Point[];
  #toys: Toy[] = [];
  #birds: HTMLElement[];
  #isNight: boolean;
  #steps = new FixedStep(STEPS_A_SECOND, 0);
  #seconds = 0;
  #livelyUntil = LIVELY_SECONDS;
  #greeted = { look: -1, at: 0 };

  constructor(services: Services, fresh: readonly Bird[]) {
    const { words, store, world } = services;
    const { at, zone } = now();
    const hour = new Date(at - zone * 60_000).getUTCHours();
    const light = daylightAt(LIGHT.findLast(([from]) => from <= hour)?.[1] ?? 0);
    const daylight = world.highContrast ? HIGH_CONTRAST : light;
    const tree = treeOf(store.save);
    this.#services = services;
    this.#tree = tree;
    this.#isNight = light.night === 1;
    this.#picture = new TreePicture(tree, daylight);
    this.#perches = perchesOf(tree);
    this.#birds = tree.birds.map((look, index) => {
      const bird = this.#button(words.birds.each[BIRDS[look].id].name, this.#perches[index], () =>
        this.#choose(look),
      );
      if (fresh.includes(BIRDS[look])) bird.append(h('span', 'badge waiting', '!'));
      return bird;
    });
    const toys = tree.toys.map((name) => {
      const kind = TOY_KINDS[name];
      const place = toyPlace(kind, tree);
      const toy = kind.make(place, tree);
      this.#toys.push(toy);
      return this.#button(words.tree.toys[name], { x: place.x, y: kind.hangs ? place.y + PERCH : 0 }, () => {
        if (!world.reducedMotion) toy.poke();
        services.sound()?.play(...kind.sound);
      });
    });
    const trophies = GIANT_NAMES.filter((giant) => store.save.trophies[giant]).map((giant) =>
      words.fight.trophy({ name: words.workshop.parts[giant] }),
    );
    this.#draw();
    const label = [words.tree.grown({ count: tree.boughs.length }), ...trophies].join(' · ');
    this.element = h(
      'div',
      'garden',
      art(paintBackdrop(world.sheet, daylight)),
      h('div', 'tree', art(this.#picture.canvas, label), ...this.#birds, ...toys),
    );
    this.element.style.background = css(daylight.zenith);
    this.#showChosen();
  }

  /** Returns whether it needs another frame. */
  update(seconds: number): boolean {
    if (this.#services.world.reducedMotion) this.#livelyUntil = 0;
    // The first frame after a rest must not count the rest.
    this.#seconds = Math.min(this.#seconds + Math.min(seconds, 0.1), this.#livelyUntil);
    this.#steps.advanceTo(this.#seconds, () => {
      for (const toy of this.#toys) toy.step(1 / STEPS_A_SECOND);
    });
    this.#draw();
    return this.#seconds < this.#livelyUntil;
  }

  /** `foot` is the middle of its lower edge. */
  #button(ariaLabel: string, foot: Point, onclick: () => void): HTMLElement {
    const element = h('button', {
      type: 'button',
      ariaLabel,
      onclick: () => {
        this.#livelyUntil = this.#seconds + LIVELY_SECONDS;
        onclick();
        this.#services.requestFrame();
      },
    });
    element.style.setProperty('--x', `${foot.x}`);
    element.style.setProperty('--y', `${TURF - foot.y}`);
    element.dataset.repeats = '';
    return element;
  }

  #choose(look: number): void {
    this.#services.choose({ look });
    this.#services.sound()?.play('chirp', CHIRPS[look % CHIRPS.length] + Math.floor(look / CHIRPS.length));
    this.#greeted = { look, at: this.#seconds };
    this.#showChosen();
  }

  #showChosen(): void {
    const { words, store } = this.#services;
    const { look } = store.settings;
    for (const [index, bird] of this.#birds.entries())
      set(bird, { ariaPressed: `${this.#tree.birds[index] === look}` });
    this.caption.textContent = BIRDS[look] ? words.birds.chosen(words.birds.each[BIRDS[look].id]) : '';
  }

  #anticOf(look: number): Antic {
    const isLively = this.#seconds < this.#livelyUntil;
    const greets = isLively && this.#greeted.look === look && greeting(this.#seconds - this.#greeted.at);
    if (greets) return greets;
    if (isAsleep(look, this.#isNight)) return { ...PERCHED, mood: 'blink', isAsleep: true };
    return isLively ? anticOf(look, this.#seconds) : PERCHED;
  }

  #paintLife(context: Context): void {
    const { store, world } = this.#services;
    const { sheet } = world;
    const { birds } = this.#tree;
    const perches = this.#perches;
    const antics = birds.map((look) => this.#anticOf(look));
    for (const [index, giant] of GIANT_NAMES.filter((each) => store.save.trophies[each]).entries())
      sheet.drawCentred(
        context,
        `${giant}Trophy`,
        TROPHY_PLACES[index][0],
        boughY(this.#tree, 0) + TROPHY_PLACES[index][1],
      );
    for (const [index, look] of birds.entries()) {
      const { x, y } = perches[index];
      // Each faces the trunk, so a lunge is at the neighbour on that side, or across it.
      const bully = antics.find((antic, other) => {
        const from = perches[other];
        return (
          antic.lunge !== undefined && from.y === y && Math.abs(from.x - Math.sign(from.x) * PERCH - x) <= 1
        );
      });
      paintPerched(
        context,
        sheet,
        look,
        perches[index],
        bully && !antics[index].mood ? flinch(bully) : antics[index],
      );
    }
    for (const toy of this.#toys) toy.draw(context, sheet);
  }

  #draw(): void {
    this.#picture.draw((context) => this.#paintLife(context));
  }
}
