import { type Display, Mover } from '../../canvas/display.ts';
import type { Racer } from '../../game/flight/race.ts';
import { DEPTH } from '../art.ts';
import type { DrawnBird } from '../birds.ts';
import type { NameOf } from './friends.ts';
import { colourOf } from './friends.ts';

/** The letters that fit behind a bird on the narrowest phone, at full size. */
const LETTERS_A_LINE = 6;

interface Tag {
  mover: Mover;
  /** All that its look depends on. Measuring it afresh costs a layout, and each restart casts new racers. */
  key?: string;
  /** In CSS pixels. */
  width: number;
  height: number;
}

/** A name is never cut: it takes more lines, in smaller letters where a word is long. */
function write({ element }: Mover, { seat, role, friend }: Racer, name: string): void {
  const longestWord = Math.max(...name.split(' ').map((word) => [...word].length));
  element.textContent = name;
  element.className = `outlined bird ${seat === undefined ? role : `seat-${seat}`}`;
  element.classList.toggle('long', longestWord > LETTERS_A_LINE);
  element.style.color = friend ? colourOf(friend.tag) : '';
}

/** A friend who has crashed is named by their flag. The player's own ghost waits unseen behind their bird. */
function needsTag({ friend, isOwnBest, flyer: { run } }: Racer): boolean {
  return isOwnBest ? run.tick > 0 : !(friend && run.ending);
}

/** Names trail their birds, clear of the gap ahead, and queue up where they would overlap. */
export class NameTags {
  #display: Display;
  #tags: Tag[] = [];

  constructor(display: Display) {
    this.#display = display;
  }

  draw(birds: readonly DrawnBird[], nameOf: NameOf): void {
    const named = birds.filter(({ racer }) => nameOf(racer) && needsTag(racer));
    for (const { mover } of this.#tags.slice(named.length)) mover.hide();
    if (!named.length) return;
    const tags = named.map((bird, index) => ({
      ...bird,
      ...this.#tagFor(bird.racer, nameOf(bird.racer), index),
    }));
    const { left, scale } = this.#display.view;
    const lift = tags.slice(1).reduce((sum, { height }) => sum + height / scale / 4, 0);
    let bottom = -Infinity;
    for (const { mover, width, height, x, y, racer } of tags.sort((a, b) => a.y - b.y)) {
      const top = Math.max(y - lift - height / scale / 2, bottom);
      bottom = top + height / scale;
      // A party's birds fly in a row, so each has room for its tag only above it.
      if (racer?.seat === undefined)
        mover.place(Math.max(x - 22, left + 1 + width / scale), top, 'translate(-100%)');
      else mover.place(x, y - 20, 'translate(-50%,-100%)');
    }
  }

  #tagFor(racer: Racer, name: string, index: number): Tag {
    this.#tags[index] ??= {
      mover: new Mover(this.#display, document.createElement('bdi'), DEPTH.birds),
      width: 0,
      height: 0,
    };
    const tag = this.#tags[index];
    const key = `${racer.seat} ${racer.role} ${racer.friend?.tag} ${this.#display.view.width} ${name}`;
    if (tag.key !== key) {
      write(tag.mover, racer, name);
      tag.mover.place(0, 0);
      const { offsetWidth, offsetHeight } = tag.mover.element;
      Object.assign(tag, { key, width: offsetWidth, height: offsetHeight });
    }
    return tag;
  }
}
