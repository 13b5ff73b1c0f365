import { Howl, Howler } from 'howler/src/howler.core.js';
import type { Race } from '../game/flight/race.ts';
import { type GuideReading, readGuide } from '../game/pilots/guide.ts';
import type { PathPlanner } from '../game/pilots/path-planner.ts';
import { CRASHED, type Events, FINISHED } from '../game/rules/bird-state.ts';
import { formAt } from '../game/rules/course.ts';
import { DIVER, type FormName } from '../game/rules/forms.ts';
import type { Run } from '../game/rules/run.ts';
import type { Settings } from '../game/save/save.ts';
import { type AnySound, pressCue, stepCues, tuning } from './form-cues.ts';
import { GuideTone } from './guide-tone.ts';
import { Music } from './music/music.ts';
import { type PieceName, Recital } from './music/recital.ts';
import { optional, optionalAsync } from './optional.ts';
import { inSlices } from './slices.ts';
import { formDesign } from './synth/form-sounds.ts';
import { SLICE_MS, synthesise, type Track } from './synth/track.ts';

export type Volume = 'effectsVolume' | 'musicVolume' | 'guideVolume';

export interface Sound {
  /** `semitones` moves its pitch. */
  play(name: AnySound, semitones?: number): void;
  /** The sound of a press that is about to act on this bird. */
  press(bird: Pick<Run, 'form' | 'direction'>): void;
  /** The sounds of a step that depend on the bird's form: its change, its landing, a crate or its crash. */
  cue(run: Run, events: Events): void;
  /** Guides a run that is flying at `speed` times real time, if the player wants that. */
  guide(run: Run | undefined, speed: number, path?: PathPlanner): void;
  /** Call it each frame for a race that may have music and forms, at `rate` times real time. At 0, or with no race, it is silent. */
  music(race?: Race, rate?: number): void;
  /** Plays a piece outside a flight, unless it is playing already. With none, it stops. */
  recite(piece?: PieceName): void;
  /** Lets the player hear how loud a volume is. */
  sample(volume: Volume): void;
  /** Sounds the guide tone, or silences it. */
  tone(reading: GuideReading | undefined, coming?: FormName): void;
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
/** A recital keeps its own time, because a still screen has no frames. */
const RECITAL_STEP_MS = 100;
/** Under water, nothing much higher is heard. */
const MUFFLED_HERTZ = 1000;
const MUFFLING_SECONDS = 0.07;
/** The guide names a form this far ahead, which is before the ping of its gate. */
const NAMES_FORM_AHEAD = 140;

interface WithAudioSession {
  audioSession: { type: 'auto' | 'playback' };
}

/** A slider's percentage as a gain, on a curve that suits the ear. */
function gainOf(percent: number): number {
  return (percent / 100) ** 2;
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
  const track = await inSlices(synthesise(), SLICE_MS);
  const usual = await decode(track);
  if (!usual) return undefined;
  const { ctx } = Howler;
  const clear = ctx.sampleRate / 2;
  const water = new BiquadFilterNode(ctx, { frequency: clear });
  Howler.masterGain.disconnect();
  Howler.masterGain.connect(water);
  water.connect(ctx.destination);
  // The guide is never muffled.
  const guideTone = new GuideTone(ctx, ctx.destination);
  const music = new Music(ctx, Howler.masterGain);
  let suspendTimer: ReturnType<typeof setTimeout>;
  let waking: Promise<void> | undefined;
  let overridesSilence = false;
  let isMuffled = false;
  let reciting: { piece: PieceName; timer: ReturnType<typeof setInterval> } | undefined;
  let formSounds: { howl?: Howl } | undefined;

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

  function muffle(wanted: boolean): void {
    if (wanted === isMuffled) return;
    isMuffled = wanted;
    water.frequency.setTargetAtTime(wanted ? MUFFLED_HERTZ : clear, ctx.currentTime, MUFFLING_SECONDS);
  }

  async function prepareForms(): Promise<void> {
    if (formSounds) return;
    formSounds = {};
    formSounds.howl = await decode(await inSlices(synthesise(formDesign()), SLICE_MS));
  }

  function whenAwake(play: () => void): void {
    const asked = performance.now();
    const start = (): void => {
      if (ctx.state !== 'running' || performance.now() - asked > LATEST_MS) return;
      // A replay has no gestures to keep the sound awake.
      suspendAfter(patience);
      play();
    };
    if (ctx.state === 'running') start();
    else waking?.then(start);
  }

  function stepRecital(recital: Recital): void {
    const { muted, musicVolume } = settings();
    music.prepare();
    if (muted || !musicVolume || ctx.state !== 'running') music.silence();
    else if (music.recite(recital, gainOf(musicVolume))) suspendAfter(patience);
  }

  const sound: Sound = {
    play(name, semitones = 0) {
      const { muted, effectsVolume } = settings();
      const howl = name in track.sprite ? usual : formSounds?.howl;
      if (muted || !effectsVolume || !howl) return;
      whenAwake(() => {
        const volume = gainOf(effectsVolume);
        if (howl.volume() !== volume) howl.volume(volume);
        const id = howl.play(name);
        howl.rate(2 ** ((semitones + tuning(name, music.following)) / 12), id);
      });
    },
    press: (bird) => sound.play(...pressCue(bird)),
    cue(run, events) {
      for (const cue of stepCues(run, events)) sound.play(...cue);
    },
    guide(run, speed, path) {
      const { guide, reactionMs } = settings();
      if (!run || !guide) return sound.tone(undefined);
      const coming = formAt(run.course, run.distance + NAMES_FORM_AHEAD).name;
      sound.tone(readGuide(run, (reactionMs / 1000) * speed, path), coming);
    },
    music(race, rate = 0) {
      const { muted, guide, musicVolume } = settings();
      const run = race?.racers[0].flyer.run;
      muffle(run?.form === DIVER && run.ending !== FINISHED);
      if (race?.course.terrain && !muted) prepareForms();
      // The guide tone needs the quiet.
      if (!race?.course.terrain || muted || guide || !musicVolume) return music.silence();
      music.prepare();
      const isFlying = rate > 0 && race.started && run?.ending !== CRASHED;
      if (!isFlying || ctx.state !== 'running') music.silence();
      else if (music.follow(race, rate, gainOf(musicVolume))) suspendAfter(patience);
    },
    recite(piece) {
      if (piece === reciting?.piece) return;
      clearInterval(reciting?.timer);
      music.silence();
      reciting = piece && { piece, timer: setInterval(stepRecital, RECITAL_STEP_MS, new Recital(piece)) };
    },
    sample(volume) {
      const { muted, guideVolume } = settings();
      sound.wake();
      sound.recite();
      if (volume === 'effectsVolume') sound.play('point');
      else if (volume === 'musicVolume') sound.recite('sample');
      else if (!muted) whenAwake(() => guideTone.call('bird', gainOf(guideVolume)));
    },
    tone(reading, coming = 'bird') {
      const { muted, guide, guideVolume } = settings();
      if (reading && !muted) guideTone.sound(reading, coming, gainOf(guideVolume));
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
