import type { Timers } from '../../engine/timers.ts';
import { FlightView } from '../../ui/flight-view.ts';
import { goToMenu } from './navigation.ts';
import type { Services } from './services.ts';

export type Phase = 'ready' | 'flying' | 'paused' | 'crashing';

const COUNT_FROM = 3;
const COUNT_SECONDS = 0.5;

/** The phase of a flight and what is shown for it, including the pause and the countdown out of it. */
export class FlightPhase {
  now: Phase = 'ready';
  readonly view: FlightView;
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

  crash(): void {
    this.#enter('crashing');
    this.view.showNothing(false);
  }

  countDown(then: () => void): void {
    this.#afterPause = () => this.countDown(then);
    let count = COUNT_FROM;
    const tick = (): void => {
      if (count === 0) {
        this.#cancelCount();
        then();
        return;
      }
      this.#services.sound?.play('tick');
      this.view.showCount(count--);
    };
    this.#stopCounting = this.#timers.every(COUNT_SECONDS, tick);
    tick();
    this.#services.loop.start();
  }

  togglePause(): void {
    if (this.waitsForPlayer) this.#afterPause();
    else this.#pause();
  }

  /** A bird that has not started is in no danger. */
  interrupt(): void {
    if (this.now === 'flying' || this.#stopCounting) this.#pause();
  }

  exit(): void {
    const { clock, page, sound, world } = this.#services;
    clock.resetPace();
    page.set('phase', undefined);
    sound?.rest();
    world.score = undefined;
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
