import { CachedCanvas } from '../../canvas/cached-canvas.ts';
import type { SlowMotion } from '../../engine/clock.ts';
import type { Timers } from '../../engine/timers.ts';
import { paintNumber } from '../../render/digits.ts';
import type { GameScene, PageServices } from '../services.ts';
import { FlightView } from './flight-view.ts';

export type Phase = 'ready' | 'flying' | 'paused' | 'crashing';

const CRASH_SLOW_MOTION: SlowMotion = { scale: 0.2, seconds: 0.9, easeIn: 0.05, easeOut: 0.35 };
const COUNT_FROM = 3;
const COUNT_SECONDS = 0.5;

/** The phase of a flight and what is shown for it, including the pause and the countdown out of it. */
export class FlightPhase {
  now: Phase = 'ready';
  readonly view: FlightView;
  /** The part of a scene that every flight shares. Back only ever pauses: it must not end a run or start one. */
  readonly hooks = {
    stance: () =>
      this.#stopCounting || this.now === 'flying' ? 'flying' : this.now === 'ready' ? 'ready' : undefined,
    pause: () => this.togglePause(),
    escape: () => this.togglePause(),
    back: () => this.#interrupt(),
    interrupt: () => this.#interrupt(),
  } satisfies GameScene;
  #services: PageServices;
  #onPause?: () => void;
  #timers: Timers;
  #stopCounting?: () => void;
  #afterPause: () => void = () => {};

  constructor(services: PageServices, timers: Timers, title: string, onPause?: () => void) {
    this.#onPause = onPause;
    this.#services = services;
    this.#timers = timers;
    this.view = new FlightView(services.words, title, () => this.togglePause());
    services.page.show(this.view.element);
  }

  get waitsForPlayer(): boolean {
    return this.now === 'paused' && !this.#stopCounting;
  }

  /** `show` puts up the prompt, now and after any pause. */
  ready(show: () => void): void {
    this.#enter('ready');
    this.#afterPause = () => this.ready(show);
    show();
  }

  fly(): void {
    this.#enter('flying');
    this.#afterPause = () => this.countDown(() => this.fly());
    this.view.show('flying');
  }

  /** Slows down at a crash or a finish, and then calls `then`. */
  end(then?: () => void): void {
    const { clock } = this.#services;
    this.#enter('crashing');
    this.view.show('over');
    clock.scale = 1;
    clock.slowDown(CRASH_SLOW_MOTION);
    if (then) this.#timers.after(CRASH_SLOW_MOTION.seconds, then);
  }

  countDown(then: () => void): void {
    this.#afterPause = () => this.countDown(then);
    const digits = new CachedCanvas();
    let count = COUNT_FROM;
    const tick = (): void => {
      if (count === 0) {
        this.#cancelCount();
        then();
        return;
      }
      this.#services.sound()?.play('tick');
      paintNumber(digits, this.#services.world.sheet, count);
      this.view.showCount(digits.canvas, count--);
    };
    this.#stopCounting = this.#timers.every(COUNT_SECONDS, tick);
    tick();
  }

  togglePause(): void {
    if (this.waitsForPlayer) this.#afterPause();
    else if (this.now !== 'crashing') this.#pause();
  }

  /** A bird that has not started is in no danger. */
  #interrupt(): void {
    if (this.hooks.stance() === 'flying') this.#pause();
  }

  #pause(): void {
    this.#cancelCount();
    this.#enter('paused');
    this.#onPause?.();
    this.view.showPaused(
      () => this.togglePause(),
      () => this.#services.go('menu', {}, 'cover'),
    );
  }

  #cancelCount(): void {
    this.#stopCounting?.();
    this.#stopCounting = undefined;
  }

  #enter(phase: Phase): void {
    const { clock, page, sound } = this.#services;
    this.now = phase;
    clock.paused = phase === 'paused';
    page.set('phase', phase);
    if (clock.paused) sound()?.suspend();
    else sound()?.wake();
  }
}
