import type { SlowMotion } from '../../engine/clock.ts';
import type { Timers } from '../../engine/timers.ts';
import { CachedCanvas } from '../../render/canvas/cached-canvas.ts';
import { paintNumber } from '../../render/digits.ts';
import { FlightView } from '../../ui/flight-view.ts';
import { goToMenu } from './navigation.ts';
import type { GameScene, Services } from './services.ts';

export type Phase = 'ready' | 'flying' | 'paused' | 'crashing';

const CRASH_SLOW_MOTION: SlowMotion = { scale: 0.2, seconds: 0.9, easeIn: 0.05, easeOut: 0.35 };
const COUNT_FROM = 3;
const COUNT_SECONDS = 0.5;

/** The phase of a flight and what is shown for it, including the pause and the countdown out of it. */
export class FlightPhase {
  now: Phase = 'ready';
  readonly view: FlightView;
  /** The part of a scene that every flight shares. */
  readonly hooks: GameScene = {
    isLive: () => !this.waitsForPlayer && this.now !== 'crashing',
    pause: () => this.togglePause(),
    back: () => this.togglePause(),
    // A bird that has not started is in no danger.
    interrupt: () => (this.now === 'flying' || this.#stopCounting) && this.#pause(),
  };
  #services: Services;
  #timers: Timers;
  #stopCounting?: () => void;
  #afterPause: () => void = () => {};

  constructor(services: Services, timers: Timers, title: string) {
    this.#services = services;
    this.#timers = timers;
    this.view = new FlightView(title, () => this.togglePause());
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
    this.view.showNothing(true);
  }

  /** `then` is called when the slow motion is over. */
  crash(then: () => void): void {
    const { clock } = this.#services;
    this.#enter('crashing');
    this.view.showNothing(false);
    clock.scale = 1;
    clock.slowDown(CRASH_SLOW_MOTION);
    this.#timers.after(CRASH_SLOW_MOTION.seconds, then);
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
      this.#services.sound?.play('tick');
      paintNumber(digits, this.#services.world.sheet, count);
      this.view.showCount(digits.canvas, count--);
    };
    this.#stopCounting = this.#timers.every(COUNT_SECONDS, tick);
    tick();
    this.#services.loop.start();
  }

  togglePause(): void {
    if (this.waitsForPlayer) this.#afterPause();
    else this.#pause();
  }

  #pause(): void {
    if (this.now === 'crashing') return;
    this.#cancelCount();
    this.#enter('paused');
    this.view.showPaused(
      () => this.togglePause(),
      () => goToMenu(this.#services, 'cover'),
    );
  }

  #cancelCount(): void {
    this.#stopCounting?.();
    this.#stopCounting = undefined;
  }

  #enter(phase: Phase): void {
    const { clock, page, loop, sound } = this.#services;
    this.now = phase;
    clock.paused = phase === 'paused';
    page.set('phase', phase);
    if (clock.paused) sound?.rest();
    else sound?.wake();
    loop.start();
  }
}
