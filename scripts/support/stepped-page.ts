import type { Page } from '@playwright/test';
import { TICKS_PER_SECOND } from '../../src/game/rules/constants.ts';
import { saveOf } from '../../src/game/save/rows.ts';
import { type Save, type Settings, settingsOf } from '../../src/game/save/save.ts';
import type { Row } from '../../src/game/save/schema.ts';

interface Stepper {
  now: number;
  frames: number;
  /** Whether the page is waiting for a download or for storage, which take real time. */
  isWaiting(): boolean;
  /** Runs every frame that falls within the next `ms`. */
  advance(ms: number): void;
  /** Lets `ms` pass without a frame. */
  stall(ms: number): void;
}

declare global {
  var stepper: Stepper;
}

/** Replaces the three sources of time that the game uses. It is text because it runs in the page. */
export function steppedTime(hertz: number): string {
  return `{
    const waiting = new Map();
    let ids = 0;
    const period = 1000 / ${hertz};
    let transactions = 0;
    const { transaction } = IDBDatabase.prototype;
    IDBDatabase.prototype.transaction = function (...args) {
      const begun = transaction.apply(this, args);
      transactions++;
      for (const end of ['complete', 'abort']) begun.addEventListener(end, () => transactions--);
      return begun;
    };
    globalThis.stepper = {
      // A whole second, so that frames fall at the same moments of every run.
      now: 1000 * Math.ceil(performance.now() / 1000),
      frames: 0,
      isWaiting: () => transactions > 0 || (!window.isWithheld && !!document.querySelector('progress:not([hidden])')),
      stall(ms) { this.now += ms; },
      advance(ms) {
        const end = this.now + ms;
        for (let frame = Math.floor(this.now / period + 1e-6) + 1; frame * period <= end; frame++) {
          this.now = frame * period;
          const due = [...waiting.keys()];
          if (due.length) this.frames++;
          for (const id of due) {
            const callback = waiting.get(id);
            waiting.delete(id);
            callback?.(this.now);
          }
        }
        this.now = end;
      },
    };
    requestAnimationFrame = (callback) => { waiting.set(++ids, callback); return ids; };
    cancelAnimationFrame = (id) => waiting.delete(id);
    performance.now = () => stepper.now;
    Object.defineProperty(Event.prototype, 'timeStamp', { get() { return (this.steppedAt ??= stepper.now); } });
  }`;
}

/** Plays the built game with real input while time moves only when told to. */
export class SteppedPage {
  readonly page: Page;

  constructor(page: Page) {
    this.page = page;
  }

  static async open(page: Page, url: string, hertz = 60): Promise<SteppedPage> {
    await page.addInitScript(steppedTime(hertz));
    const game = new SteppedPage(page);
    await game.visit(url);
    return game;
  }

  /** Resolves once the first screen and the effects have loaded. */
  async visit(url?: string): Promise<void> {
    await (url ? this.page.goto(url) : this.page.reload());
    await this.until('[data-scene]');
    // The rest of the game starts to load in the frame after the first scene.
    await this.advance(50);
    await this.settle();
    await this.advance(50);
  }

  /** Waits, without moving the game's time, until downloads and storage are done. */
  async settle(): Promise<void> {
    await this.page.waitForFunction(() => !stepper.isWaiting(), null, { polling: 10, timeout: 12_000 });
  }

  advance(ms: number): Promise<void> {
    return this.page.evaluate((time) => stepper.advance(time), ms);
  }

  state(): Promise<Record<string, string | undefined>> {
    return this.page.evaluate(() => ({ ...document.documentElement.dataset }));
  }

  async stored(): Promise<Stored> {
    return Object.fromEntries(await this.page.evaluate<[string, unknown][]>(storageScript()));
  }

  /** The stored save, if there is one. */
  async save(): Promise<Save | undefined> {
    return saveIn(await this.stored());
  }

  async settings(): Promise<Settings | undefined> {
    const save = await this.save();
    return save && settingsOf(save);
  }

  /** Stores the text of a version 1 save, and reloads. */
  async restore(text: string): Promise<void> {
    await this.page.evaluate(storageScript({ 'flappy-flock': text }));
    await this.visit();
  }

  /**
   * Runs frames until something matches the selector. None runs while the page waits on real time, so the game is
   * at the same moment afterwards however busy the machine is.
   */
  async until(selector: string): Promise<void> {
    await this.page.waitForFunction(
      (wanted) => {
        for (let frame = 0; frame < 12 && !document.querySelector(wanted) && !stepper.isWaiting(); frame++)
          stepper.advance(17);
        return !!document.querySelector(wanted);
      },
      selector,
      { polling: 5, timeout: 12_000 },
    );
  }

  /** Clicks a button, and waits for the scene that it leads to and for the transition's end. */
  async click(name: string, scene?: string): Promise<void> {
    await this.pressButton(name);
    if (scene) {
      // The scene may have the name of the one before, and then only its download shows that it is yet to come.
      await this.settle();
      await this.until(`[data-scene="${scene}"]`);
    }
    await this.advance(scene ? 400 : 20);
  }

  pressButton(name: string): Promise<void> {
    return this.page.getByRole('button', { name, exact: true }).click();
  }

  press(key: string): Promise<void> {
    return this.page.keyboard.press(key);
  }

  /** Fills the screen's text box. */
  fill(text: string): Promise<void> {
    return this.page.getByRole('textbox').first().fill(text);
  }

  /** From the ready phase, presses in the middle of each given tick. `speed` is the assist's share. */
  async fly(
    flaps: readonly number[],
    press = (): Promise<void> => this.press('Space'),
    speed = 1,
  ): Promise<void> {
    let elapsed = 0;
    for (const tick of flaps) {
      const due = tick && ((tick + 0.5) * 1000) / TICKS_PER_SECOND / speed;
      await this.advance(due - elapsed);
      elapsed = due;
      await press();
    }
  }

  /** Lets the bird fall, and the results come in. */
  async results(): Promise<void> {
    await this.until('[data-scene="game-over"]');
    await this.advance(1200);
  }
}

type Stored = Record<string, unknown>;

/** Page script for every entry in the game's storage. It stores those that it is given first. */
export function storageScript(entries: Stored = {}): string {
  return `new Promise((resolve) => {
    const opening = indexedDB.open('keyval-store');
    opening.onupgradeneeded = () => opening.result.createObjectStore('keyval');
    opening.onsuccess = () => {
      const store = opening.result.transaction('keyval', 'readwrite').objectStore('keyval');
      for (const [key, value] of Object.entries(${JSON.stringify(entries)})) store.put(value, key);
      const [keys, values] = [store.getAllKeys(), store.getAll()];
      store.transaction.oncomplete = () => resolve(keys.result.map((key, i) => [key, values.result[i]]));
    };
  })`;
}

export function saveIn(stored: Stored): Save | undefined {
  const rows = Object.entries(stored).flatMap(([key, record]): Row[] => {
    const [, table, name] = /^flappy-flock 2 record (\S+) (.*)$/s.exec(key) ?? [];
    return table ? [[table, name, record]] : [];
  });
  return rows.length ? saveOf(rows) : undefined;
}
