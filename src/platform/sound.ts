import { Howl, Howler } from 'howler/src/howler.core.js';
import sprite from '../../assets/sounds.json';
import { type GuideReading, readGuide } from '../game/guide.ts';
import type { Run } from '../game/run.ts';
import type { Settings } from '../game/save/save.ts';
import { GuideTone } from './guide-tone.ts';

export type SoundName = keyof typeof sprite;

/** Long enough for the longest sound to ring out. */
const REST_AFTER_MS = 2500;
const IDLE_AFTER_MS = 20_000;

export function decodeSounds(dataUrl: string): Promise<Howl> {
  Howler.autoSuspend = false;
  Howler.autoUnlock = false;
  return new Promise((resolve, reject) => {
    const howl: Howl = new Howl({
      src: [dataUrl],
      format: ['mp3'],
      sprite: sprite as unknown as Record<string, [number, number]>,
      onload: () => resolve(howl),
      onloaderror: reject,
    });
  });
}

export class Sound {
  #howl: Howl;
  #guide = new GuideTone(Howler.ctx, Howler.masterGain);
  #settings: () => Settings;
  #restTimer?: ReturnType<typeof setTimeout>;
  #waking?: Promise<void>;

  constructor(howl: Howl, settings: () => Settings) {
    this.#howl = howl;
    this.#settings = settings;
    // iOS can interrupt the context at any time, and only a gesture revives it.
    for (const type of ['pointerdown', 'pointerup', 'keydown'])
      addEventListener(type, () => this.wake(), true);
    this.rest();
  }

  wake(): void {
    this.#suspendAfter(IDLE_AFTER_MS);
    if (this.#settings().muted || Howler.ctx.state === 'running') return;
    this.#waking = Howler.ctx.resume().catch(() => {});
  }

  rest(): void {
    this.#guide.silence();
    this.#suspendAfter(REST_AFTER_MS);
  }

  /** A running context costs battery even in silence. */
  #suspendAfter(ms: number): void {
    clearTimeout(this.#restTimer);
    this.#restTimer = setTimeout(() => Howler.ctx.suspend(), ms);
  }

  play(name: SoundName): void {
    const { muted, effectsVolume } = this.#settings();
    if (muted || !effectsVolume) return;
    const start = (): void => {
      if (Howler.ctx.state !== 'running') return;
      const volume = (effectsVolume / 100) ** 2;
      if (this.#howl.volume() !== volume) this.#howl.volume(volume);
      const id = this.#howl.play(name);
      // No two wing beats are quite alike, which keeps the hundredth pleasant.
      if (name !== 'flap') return;
      this.#howl.rate(0.93 + Math.random() * 0.14, id);
      this.#suspendAfter(IDLE_AFTER_MS);
    };
    const asked = performance.now();
    if (Howler.ctx.state === 'running') start();
    // A sound may wait a moment for the gesture that caused it; any later, a backlog would fire at once.
    else this.#waking?.then(() => performance.now() - asked < 100 && start());
  }

  /** Guides a run that is flying at `speed` times real time, if the player wants that. */
  guide(run: Run | undefined, speed: number): void {
    const { guide, reactionMs } = this.#settings();
    this.tone(run && guide ? readGuide(run, (reactionMs / 1000) * speed) : undefined);
  }

  /** Sounds the guide tone, or silences it. */
  tone(reading: GuideReading | undefined): void {
    const { muted, guideVolume } = this.#settings();
    if (reading && !muted) this.#guide.sound(reading, (guideVolume / 100) ** 2);
    else this.#guide.silence();
  }
}
