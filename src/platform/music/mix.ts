import { RATE } from '../synth/voices.ts';
import { playbackRate, RELEASE_SECONDS, TAIL_SECONDS } from './instruments.ts';
import type { TimedNote } from './schedule.ts';

export type Stereo = [left: Float32Array, right: Float32Array];

export interface Played<Name> extends Pick<TimedNote, 'pitch' | 'gain' | 'pan' | 'starts' | 'ends'> {
  instrument: Name;
}

/** Plays notes into arrays, as the browser would play them. */
export function mixNotes<Name extends string>(
  notes: readonly Played<Name>[],
  samples: Record<Name, Float32Array>,
  seconds: number,
): Stereo {
  const frames = Math.ceil(seconds * RATE);
  const [left, right] = [new Float32Array(frames), new Float32Array(frames)];
  const fade = Math.exp(-1 / (RATE * RELEASE_SECONDS));
  for (const { instrument, pitch, gain, pan, starts, ends } of notes) {
    const [sample, step, first] = [samples[instrument], playbackRate(pitch), Math.round(starts * RATE)];
    const held = (ends - starts) * RATE;
    const length = Math.min((sample.length - 1) / step, held + TAIL_SECONDS * RATE, frames - first);
    const angle = ((pan + 1) * Math.PI) / 4;
    const [toLeft, toRight] = [Math.cos(angle), Math.sin(angle)];
    for (let i = 0, level = gain; i < length; i++) {
      const place = Math.floor(i * step);
      const value = level * (sample[place] + (sample[place + 1] - sample[place]) * (i * step - place));
      left[first + i] += toLeft * value;
      right[first + i] += toRight * value;
      if (i > held) level *= fade;
    }
  }
  return [left, right];
}
