/** The game's sound, written down as a race is filmed, and mixed afterwards. */

import { progress } from '../engine/math.ts';
import type { Slices } from '../engine/slices.ts';
import type { Race } from '../game/flight/race.ts';
import { CRASHED, type Events } from '../game/rules/bird-state.ts';
import type { Run } from '../game/rules/run.ts';
import { type AnySound, pressCue, stepCues, tuning } from './form-cues.ts';
import { makingSamples, SAMPLE_PITCH } from './music/instruments.ts';
import { mixNotes, type Played } from './music/mix.ts';
import { Schedule } from './music/schedule.ts';
import { formDesign } from './synth/form-sounds.ts';
import { design } from './synth/sounds.ts';
import { levelled } from './synth/track.ts';
import { RATE } from './synth/voices.ts';

/** The mix's loudest sample, as a share of the most that a file can hold. */
const PEAK = 0.8;
/** The game plays an effect whole in both ears, where panning to the middle would share it out. */
const UNPANNED = Math.SQRT2;
const FADE_SECONDS = 0.5;

export class Soundtrack {
  /** The second of the film that is being shot. */
  now = 0;
  #schedule = new Schedule();
  #music: Played<string>[] = [];
  #effects: Played<AnySound>[] = [];

  play(name: AnySound, semitones = 0): void {
    const pitch = SAMPLE_PITCH + semitones + tuning(name, this.#schedule);
    this.#effects.push({ instrument: name, pitch, gain: UNPANNED, pan: 0, starts: this.now, ends: Infinity });
  }

  press(bird: Pick<Run, 'form' | 'direction'>): void {
    this.play(...pressCue(bird));
  }

  cue(run: Run, events: Events): void {
    for (const cue of stepCues(run, events)) this.play(...cue);
  }

  /** Call it each frame. `rate` is the game's seconds in one of the film's. */
  music(race: Race, rate: number): void {
    if (race.star.flyer.run.ending === CRASHED) return;
    for (const note of this.#schedule.due(race, rate))
      this.#music.push({ ...note, starts: this.now + note.starts, ends: this.now + note.ends });
  }

  /** The left channel, and then the right. */
  *mixing(seconds: number): Slices<Float32Array<ArrayBuffer>> {
    const recipes = { ...design(), ...formDesign() };
    const samples: Record<string, Float32Array> = yield* makingSamples();
    const effects: Record<string, Float32Array> = {};
    for (const { instrument } of this.#effects) effects[instrument] ??= yield* levelled(recipes[instrument]);
    const music = mixNotes(this.#music, samples, seconds);
    yield;
    const { length } = music[0];
    const whole = new Float32Array(2 * length);
    for (const [side, heard] of mixNotes(this.#effects, effects, seconds).entries()) {
      const fading = (index: number): number => progress(length - index, 0, FADE_SECONDS * RATE);
      whole.set(
        heard.map((value, index) => (value + music[side][index]) * fading(index)),
        side * length,
      );
      yield;
    }
    const peak = whole.reduce((most, value) => Math.max(most, Math.abs(value)), 0);
    return whole.map((value) => value && (value * PEAK) / peak);
  }
}
