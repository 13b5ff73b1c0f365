/** Makes the game's sounds as it starts: the recipes are a twentieth the size of a recording. */

import type { Slices } from '../../engine/slices.ts';
import { loudness } from './loudness.ts';
import { design, type Recipe } from './sounds.ts';
import { RATE, type Voice } from './voices.ts';

/** Low enough for a flap, a point and a hit to fall together without clipping. */
export const CHIME_DECIBELS = -19;
const REST_SECONDS = 0.03;
const FADE_SECONDS = 0.03;
const SAMPLES_A_SLICE = 2048;
/** How long synthesis may run before the page has a turn. */
export const SLICE_MS = 5;

export interface Track {
  wav: Blob;
  /** Each sound's start and length, in ms. */
  sprite: Record<string, [number, number]>;
}

/** Sixteen bits. Two channels take turns, sample by sample. */
export function wavOf(parts: Int16Array<ArrayBuffer>[], channels = 1): Blob {
  const bytes = parts.reduce((sum, { byteLength }) => sum + byteLength, 0);
  const format = [
    Uint32Array.of(16),
    Uint16Array.of(1, channels),
    Uint32Array.of(RATE, 2 * channels * RATE),
    Uint16Array.of(2 * channels, 16),
  ];
  return new Blob(
    ['RIFF', Uint32Array.of(36 + bytes), 'WAVEfmt ', ...format, 'data', Uint32Array.of(bytes), ...parts],
    { type: 'audio/wav' },
  );
}

/** A voice's samples, with a fade at their end so that nothing clicks. */
export function* sampling(voice: Voice, seconds: number): Slices<Float32Array<ArrayBuffer>> {
  const samples = new Float32Array(seconds * RATE);
  for (let i = 0; i < samples.length; i++) {
    samples[i] = voice(i / RATE) * Math.min(1, (seconds - i / RATE) / FADE_SECONDS);
    if (i % SAMPLES_A_SLICE === 0) yield;
  }
  return samples;
}

/** A sound's samples, as loud as its recipe asks. */
export function* levelled({ seconds, level, voice }: Recipe): Slices<Float32Array<ArrayBuffer>> {
  const samples = yield* sampling(voice, seconds);
  const gain = 10 ** ((CHIME_DECIBELS + level - loudness(samples, RATE)) / 20);
  yield;
  for (let i = 0; i < samples.length; i++) samples[i] *= gain;
  return samples;
}

/** The sounds, one after another. It yields often, so that it can share the page with a flight. */
export function* synthesise(recipes: Record<string, Recipe> = design()): Generator<void, Track> {
  const parts: Int16Array<ArrayBuffer>[] = [];
  const sprite: Track['sprite'] = {};
  let start = 0;
  for (const [name, recipe] of Object.entries(recipes)) {
    const samples = yield* levelled(recipe);
    const part = new Int16Array(samples.length + REST_SECONDS * RATE);
    for (let i = 0; i < samples.length; i++) part[i] = samples[i] * 0x7fff;
    sprite[name] = [(start / RATE) * 1000, recipe.seconds * 1000];
    start += part.length;
    parts.push(part);
  }
  return { wav: wavOf(parts), sprite };
}
