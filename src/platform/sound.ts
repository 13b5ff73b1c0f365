import { Howl, Howler } from 'howler/src/howler.core.js';
import type { Race } from '../game/flight/race.ts';
import { type GuideReading, readGuide } from '../game/pilots/guide.ts';
import type { PathPlanner } from '../game/pilots/path-planner.ts';
import type { Run } from '../game/rules/run.ts';
import type { Settings } from '../game/save/save.ts';
import { GuideTone } from './guide-tone.ts';
import { Music } from './music/music.ts';
import { optional, optionalAsync } from './optional.ts';
import { inSlices } from './slices.ts';
import type { SoundName } from './synth/sounds.ts';
import { SLICE_MS, synthesise, type Track } from './synth/track.ts';

export interface Sound {
  /** `semitones` moves its pitch. */
  play(name: SoundName, semitones?: number): void;
  /** Guides a run that is flying at `speed` times real time, if the player wants that. */
  guide(run: Run | undefined, speed: number, path?: PathPlanner): void;
  /** Call it each frame for a race that may have music, at `rate` times real time. At 0, or with no race, it is silent. */
  music(race?: Race, rate?: number): void;
  /** Sounds the guide tone, or silences it. */
  tone(reading: GuideReading | undefined): void;
  /** iOS can interrupt the sound at any time, and only a gesture revives it. */
  wake(): void;
  /** A running context costs battery even in silence. */
  suspend(): void;
}

/** Long enough for the longest sound to ring out. */
const SUSPEND_AFTER_MS = 2500;
const IDLE_AFTER_MS = 20_000;
/** A sound may wait this long for the gesture that caused it; any later, a backlog would fire at once. */
const LATEST_MS = 100;
/** These are tunes in C, and follow the music into its key. */
const TUNED: readonly SoundName[] = ['point', 'tenth', 'seed', 'finish'];

interface WithAudioSession {
  audioSession: { type: 'auto' | 'playback' };
}

/** Resolves to undefined if the browser cannot play it. Howler would fall back to HTML audio, which lags. */
async function decode({ wav, sprite }: Track): Promise<Howl | undefined> {
  // The content security policy would not let howler fetch a blob's address.
  const reader = new FileReader();
  reader.readAsDataURL(wav);
  await new Promise((resolve) => reader.addEventListener('loadend', resolve));
  Howler.autoSuspend = false;
  Howler.autoUnlock = false;
  return new Promise((resolve) => {
    const howl: Howl = new Howl({
      src: [`${reader.result}`],
      format: ['wav'],
      sprite,
      onload: () => resolve(howl),
      onloaderror: () => resolve(undefined),
    });
    if (!Howler.usingWebAudio) resolve(undefined);
  });
}

export async function createSound(settings: () => Settings): Promise<Sound | undefined> {
  const howl = await decode(await inSlices(synthesise(), SLICE_MS));
  if (!howl) return undefined;
  const { ctx } = Howler;
  const guideTone = new GuideTone(ctx, Howler.masterGain);
  const music = new Music(ctx, Howler.masterGain);
  let suspendTimer: ReturnType<typeof setTimeout>;
  let waking: Promise<void> | undefined;
  let overridesSilence = false;

  /** How long a silence lasts before the context is suspended. */
  let patience = SUSPEND_AFTER_MS;

  function suspendAfter(ms: number): void {
    patience = ms;
    clearTimeout(suspendTimer);
    suspendTimer = setTimeout(() => optionalAsync(() => ctx.suspend()), ms);
  }

  /** `playback` sounds through an iPhone's silent switch, but stops the player's music, so only the guide gets it. */
  function overrideSilence(wanted: boolean): void {
    if (wanted === overridesSilence) return;
    overridesSilence = wanted;
    optional(
      () => ((navigator as unknown as WithAudioSession).audioSession.type = wanted ? 'playback' : 'auto'),
    );
  }

  const sound: Sound = {
    // No two wing beats are quite alike, which keeps the hundredth pleasant.
    play(name, semitones = name === 'flap' ? Math.random() * 2.4 - 1.2 : 0) {
      const { muted, effectsVolume } = settings();
      if (muted || !effectsVolume) return;
      const asked = performance.now();
      const start = (): void => {
        if (ctx.state !== 'running' || performance.now() - asked > LATEST_MS) return;
        // A replay has no gestures to keep the sound awake.
        suspendAfter(patience);
        const volume = (effectsVolume / 100) ** 2;
        if (howl.volume() !== volume) howl.volume(volume);
        const id = howl.play(name);
        howl.rate(2 ** ((semitones + (TUNED.includes(name) ? music.transposition : 0)) / 12), id);
      };
      if (ctx.state === 'running') start();
      else waking?.then(start);
    },
    guide(run, speed, path) {
      const { guide, reactionMs } = settings();
      sound.tone(run && guide ? readGuide(run, (reactionMs / 1000) * speed, path) : undefined);
    },
    music(race, rate = 0) {
      const { muted, guide, musicVolume } = settings();
      // The guide tone needs the quiet.
      if (!race?.course.terrain || muted || guide || !musicVolume) return music.silence();
      music.prepare();
      const isFlying = rate > 0 && race.started && !race.racers[0].flyer.run.ending;
      if (!isFlying || ctx.state !== 'running') music.silence();
      else if (music.follow(race, rate, (musicVolume / 100) ** 2)) suspendAfter(patience);
    },
    tone(reading) {
      const { muted, guide, guideVolume } = settings();
      if (reading && !muted) guideTone.sound(reading, (guideVolume / 100) ** 2);
      else guideTone.silence();
      overrideSilence(!muted && (guide || !!reading));
    },
    wake() {
      suspendAfter(IDLE_AFTER_MS);
      if (!settings().muted && ctx.state !== 'running') waking = optionalAsync(() => ctx.resume());
    },
    suspend() {
      guideTone.silence();
      music.silence();
      suspendAfter(SUSPEND_AFTER_MS);
    },
  };
  // After the background, an iPhone's context can say that it runs and stay frozen. Stopping and waking it mends that.
  document.addEventListener('visibilitychange', () => {
    music.silence();
    optionalAsync(() => ctx.suspend());
  });
  sound.suspend();
  return sound;
}
